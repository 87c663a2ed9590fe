//! Colours, type and spacing.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Id, Stroke, Ui, Visuals, vec2,
};
use mancala_art::Cloth;
use mancala_save::{Settings, Theme};

use super::blank_font::blank_font;

/// The least width and height, in points, of anything that can be tapped.
pub const TOUCH: f32 = 48.0;
pub const GAP: f32 = 8.0;
/// As a share of the type's size.
const TIGHT_LINE: f32 = 1.1;

pub(super) const REGULAR: &[u8] = include_bytes!("../../assets/fonts/Nunito-SemiBold.ttf");
const BOLD: &[u8] = include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf");

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub theme: Theme,
    pub weave: Cloth,
    /// The colour of that cloth, in the middle and at the edges of the window.
    pub cloth: Color32,
    pub cloth_edge: Color32,
    pub text: Color32,
    pub soft_text: Color32,
    /// Text that calls for attention, and the keyboard's focus.
    pub accent_text: Color32,
    /// Buttons, rows and cards.
    pub raised: Color32,
    pub hovered: Color32,
    /// The groove that segments and switches slide in.
    pub sunken: Color32,
    /// The chosen segment, and text on it.
    pub chosen: Color32,
    pub on_chosen: Color32,
    /// The one button that a screen leads to, and text on it.
    pub accent: Color32,
    pub on_accent: Color32,
    pub text_scale: f32,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Title,
    Headline,
    Label,
    Body,
    Small,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK: Look = Look {
    theme: Theme::Dark,
    weave: Cloth::Baize,
    cloth: hex(0x1b403b),
    cloth_edge: hex(0x102724),
    text: hex(0xfbf3e2),
    soft_text: hex(0xd0d6cf),
    accent_text: hex(0xffcf66),
    raised: hex(0x2b4d48),
    hovered: hex(0x385c56),
    sunken: hex(0x0c1f1d),
    chosen: hex(0xfdf1dc),
    on_chosen: hex(0x261205),
    accent: hex(0xffcb5e),
    on_accent: hex(0x261205),
    text_scale: 1.0,
    high_contrast: false,
    reduced_motion: false,
};

const LIGHT: Look = Look {
    theme: Theme::Light,
    cloth: hex(0xf6f0e3),
    cloth_edge: hex(0xe6dcc7),
    text: hex(0x23302c),
    soft_text: hex(0x4a5752),
    accent_text: hex(0x7d3f00),
    raised: hex(0xfffdf8),
    hovered: hex(0xfcf0d4),
    sunken: hex(0xd8ccb3),
    chosen: hex(0x1f4a44),
    on_chosen: hex(0xfffdf8),
    ..DARK
};

impl Look {
    pub fn new(settings: &Settings, weave: Cloth) -> Look {
        let [red, green, blue] = weave.dye();
        let dye = Color32::from_rgb(red, green, blue);
        let darker = |share| dye.lerp_to_gamma(Color32::BLACK, share);
        let lighter = |share| dye.lerp_to_gamma(Color32::WHITE, share);
        let colours = match settings.theme {
            Theme::Dark => Look {
                cloth: dye,
                cloth_edge: darker(0.4),
                raised: lighter(0.07),
                hovered: lighter(0.125),
                sunken: darker(0.53),
                ..DARK
            },
            Theme::Light => {
                let tinged = |linen: Color32| linen.lerp_to_gamma(dye, 0.04);
                Look {
                    cloth: tinged(LIGHT.cloth),
                    cloth_edge: tinged(LIGHT.cloth_edge),
                    chosen: lighter(0.03),
                    ..LIGHT
                }
            }
        };
        let text_scale = f32::from(settings.text_percent.clamp(100, 200)) / 100.0;
        let Settings { high_contrast, reduced_motion, .. } = *settings;
        Look { weave, text_scale, high_contrast, reduced_motion, ..colours }
    }

    /// How much darker than its colour the cloth's pattern makes it, from 0 to 1.
    pub fn weave_depth(&self) -> f32 {
        match self.theme {
            _ if self.high_contrast => 0.0,
            Theme::Dark => 0.22,
            Theme::Light => 0.055,
        }
    }

    pub fn of(ui: &Ui) -> Look {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or(DARK)
    }

    /// The accent under the pointer.
    pub(super) fn lit_accent(&self) -> Color32 {
        self.accent.lerp_to_gamma(Color32::WHITE, 0.3)
    }

    /// The same look with text that is not enlarged.
    pub(super) fn at_usual_size(self) -> Look {
        Look { text_scale: self.text_scale.min(1.0), ..self }
    }

    /// In points: 12 at the usual text size, and 20 at twice that. Text takes room rather than go below it.
    pub fn least_size(&self) -> f32 {
        (4.0 + 8.0 * self.text_scale).round()
    }

    /// The height of a line of that size, set as tightly as can be read.
    pub fn least_line(&self) -> f32 {
        (TIGHT_LINE * self.least_size()).ceil()
    }

    pub fn font(&self, kind: Type) -> FontId {
        let scaled = |size: f32| size * self.text_scale;
        match kind {
            // Large type grows less, as it is readable already.
            Type::Title => bold(10.0 + scaled(14.0)),
            Type::Headline => bold(4.0 + scaled(16.0)),
            Type::Label => bold(scaled(16.0)),
            Type::Body => FontId::proportional(scaled(16.0)),
            Type::Small => FontId::proportional(scaled(14.0)),
        }
    }

    /// Makes this the look of everything that is drawn from now on.
    pub(super) fn apply(self, ctx: &Context) {
        let reduced_motion = self.reduced_motion;
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        ctx.all_styles_mut(|style| {
            let dark = self.theme == Theme::Dark;
            style.visuals = if dark { Visuals::dark() } else { Visuals::light() };
            style.visuals.override_text_color = Some(self.text);
            style.visuals.weak_text_color = Some(self.soft_text);
            style.visuals.selection.bg_fill = self.accent.gamma_multiply(0.4);
            style.visuals.text_cursor.stroke = Stroke::new(2.0, self.accent_text);
            // A blinking cursor would keep a still screen drawing.
            style.visuals.text_cursor.blink = false;
            // What lies behind a dialog is disabled, and the dialog dims it.
            style.visuals.disabled_alpha = 1.0;
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = vec2(8.0, 8.0);
            style.animation_time = if reduced_motion { 0.0 } else { 0.12 };
            style.scroll_animation =
                if reduced_motion { ScrollAnimation::none() } else { ScrollAnimation::default() };
        });
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Monospace)
}

/// egui has two built-in families, and the app needs no monospace, so that one holds the bold face.
/// `with_blanks` leaves room for the letters that they lack.
pub(super) fn fonts(with_blanks: bool) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (family, face) in [(FontFamily::Proportional, REGULAR), (FontFamily::Monospace, BOLD)] {
        let name = family.to_string();
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(face)));
        fonts.families.insert(family, vec![name]);
    }
    if with_blanks {
        fonts.font_data.insert("blank".into(), Arc::new(FontData::from_owned(blank_font())));
        fonts.families.values_mut().for_each(|names| names.push("blank".into()));
    }
    fonts
}

/// The contrast ratio of two colours, as the Web Content Accessibility Guidelines define it.
#[cfg(test)]
pub fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| {
        let light = bevy_egui::egui::Rgba::from(colour);
        0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b() + 0.05
    });
    a.max(b) / a.min(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_stands_out_from_every_ground() {
        let themes =
            [Theme::Dark, Theme::Light].map(|theme| Settings { theme, ..Settings::default() });
        for look in themes.iter().flat_map(|it| Cloth::ALL.map(|weave| Look::new(it, weave))) {
            let darkest = look.cloth_edge.lerp_to_gamma(Color32::BLACK, look.weave_depth());
            for ground in [look.cloth, darkest, look.raised, look.hovered, look.sunken] {
                for text in [look.text, look.soft_text, look.accent_text] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
            assert!(contrast(look.on_chosen, look.chosen) >= 4.5);
            assert!(contrast(look.on_accent, look.accent) >= 4.5);
        }
    }
}
