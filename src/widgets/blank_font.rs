//! A font that has every letter and draws none. With it, egui leaves about the right room for the
//! letters that a browser draws.

/// Each stretch of Unicode by its first letter, with its letters' usual width in thousandths of the
/// font's size.
const WIDTHS: [(u32, u16); 12] = [
    (0, 520),
    // The scripts of India.
    (0x900, 850),
    (0xe00, 600),
    // Hangul's parts.
    (0x1100, 1000),
    (0x1200, 650),
    // Symbols, of which many are emoji.
    (0x2600, 1250),
    // Chinese, Japanese and Korean.
    (0x2e00, 1000),
    (0xfb00, 520),
    (0xff00, 1000),
    (0x1_0000, 700),
    // Emoji.
    (0x1_f000, 1250),
    (0x2_0000, 1000),
];

/// A font cannot give one glyph to a whole stretch, so each stretch has so many, and repeats them.
const BLOCK: u32 = 0x100;
/// No script lies past this.
const END: u32 = 0x3_4000;

/// The bytes of a TrueType file.
pub fn blank_font() -> Vec<u8> {
    let glyphs = (WIDTHS.len() as u32 * BLOCK + 1) as u16;
    let mut head = [0; 27];
    (head[0], head[9]) = (1, 1000);
    // As high and as deep as Nunito, so that lines keep their height.
    let mut hhea = [0; 18];
    (hhea[0], hhea[2], hhea[3], hhea[17]) = (1, 1011, (-353_i16).cast_unsigned(), glyphs);
    let widths =
        [0].into_iter().chain(WIDTHS.iter().flat_map(|&(_, width)| [width; BLOCK as usize]));
    let hmtx = Vec::from_iter(widths.flat_map(|width| [width, 0]));
    let maxp = [0, 0x5000, glyphs];
    let tables: [(_, &[u16]); 5] = [
        (b"cmap", &cmap()),
        (b"head", &head),
        (b"hhea", &hhea),
        (b"hmtx", &hmtx),
        (b"maxp", &maxp),
    ];

    let mut file = Vec::from_iter(bytes(&[1, 0, tables.len() as u16, 0, 0, 0]));
    let mut offset = file.len() + 16 * tables.len();
    for (tag, table) in tables {
        let length = 2 * table.len();
        file.extend(tag);
        file.extend([0, offset as u32, length as u32].into_iter().flat_map(u32::to_be_bytes));
        offset += length;
    }
    file.extend(tables.iter().flat_map(|(_, table)| bytes(table)));
    file
}

/// One subtable, in format 12, with a group for each block of letters.
fn cmap() -> Vec<u16> {
    let count = END / BLOCK;
    let groups = (0..count).map(|block| block * BLOCK).flat_map(|first| {
        let stretch = WIDTHS.partition_point(|&(start, _)| start <= first) as u32 - 1;
        [first, first + BLOCK - 1, 1 + stretch * BLOCK]
    });
    let longs = [12, 12 << 16, 16 + 12 * count, 0, count].into_iter().chain(groups);
    [0, 1, 3, 10].into_iter().chain(longs.flat_map(|it| [(it >> 16) as u16, it as u16])).collect()
}

fn bytes(words: &[u16]) -> impl Iterator<Item = u8> {
    words.iter().flat_map(|word| word.to_be_bytes())
}
