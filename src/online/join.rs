//! Joining a friend's room, by its code or by its link.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui, vec2};
use mancala_client::Address;
use mancala_protocol::Code;

use super::{Online, Screen, code, enter_room};
use crate::platform::{Delivery, PlatformRequest};
use crate::screens::{AddScreen, Screens};
use crate::ui::{Button, GAP, Stage, TOUCH, key_pressed, paragraph, remark, text_field};
use crate::words::say;

/// Room for a link inside a short message.
const LONGEST_TEXT: usize = 500;

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_systems(Last, clear_when_closed)
        .add_screen(Screen::Keypad.into(), show_keypad)
        .add_screen(Screen::Link.into(), show_link);
}

#[derive(Resource, Default)]
struct Typed {
    digits: String,
    link: String,
    /// Whether the last paste held nothing to join with.
    pasted_in_vain: bool,
}

#[derive(Clone, Copy)]
enum Pad {
    Digit(char),
    Delete,
    Paste,
}

fn clear_when_closed(screens: Res<Screens>, mut typed: ResMut<Typed>) {
    if !screens.is_open(&Screen::Keypad.into()) && !screens.is_open(&Screen::Link.into()) {
        *typed = Typed::default();
    }
}

/// The text of a paste that a button asked for. One that failed is empty.
fn delivered(deliveries: &mut MessageReader<Delivery>) -> Option<String> {
    deliveries.read().last().map(|delivery| match delivery {
        Delivery::Text(bytes) => String::from_utf8_lossy(bytes).into(),
        _ => String::new(),
    })
}

fn show_keypad(
    mut stage: Stage,
    (mut online, mut typed): (ResMut<Online>, ResMut<Typed>),
    mut errands: MessageWriter<PlatformRequest>,
    mut deliveries: MessageReader<Delivery>,
) {
    stage.page(&stage.words.get("online-keypad"), |ui, stage| {
        let spoken = say!(stage.words, "online-spoken-code", code = &typed.digits);
        code::tiles(ui, &typed.digits, &spoken);
        ui.add_space(GAP);
        match keypad(ui, stage).or_else(|| keyed(ui)) {
            Some(Pad::Digit(digit)) => typed.digits.push(digit),
            Some(Pad::Delete) => drop(typed.digits.pop()),
            Some(Pad::Paste) => drop(errands.write(PlatformRequest::Paste)),
            None => {}
        }

        let pasted = delivered(&mut deliveries).or_else(|| crate::ui::pasted(ui));
        let text = pasted.as_ref().unwrap_or(&typed.digits);
        let by_code = || online.server().zip(text.parse::<Code>().ok());
        if let Some((server, code)) = Address::find_invitation(text).or_else(by_code) {
            online.join(server, code, stage.settings());
            enter_room(&mut stage.screens);
        } else if pasted.is_some() {
            typed.pasted_in_vain = true;
        }
        if typed.pasted_in_vain {
            remark(ui, &stage.words.get("online-nothing-pasted"));
        }
    });
}

fn keypad(ui: &mut Ui, stage: &Stage) -> Option<Pad> {
    let top = ('1'..='9').map(Pad::Digit);
    let keys = top.chain([Pad::Paste, Pad::Digit('0'), Pad::Delete]);
    let height = ((ui.available_height() - 3.0 * GAP) / 4.0).clamp(TOUCH, 68.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 4.0 * height + 3.0 * GAP));
    let width = room.width().min(402.0);
    let size = vec2((width - 2.0 * GAP) / 3.0, height);
    let mut pressed = None;
    for (index, key) in keys.enumerate() {
        let cell = vec2((index % 3) as f32, (index / 3) as f32) * (size + vec2(GAP, GAP));
        let button = match key {
            Pad::Digit(digit) => Button::key(digit),
            Pad::Delete => Button::new(stage.words.get("online-delete")),
            Pad::Paste => Button::new(stage.words.get("online-paste")),
        };
        let corner = room.center_top() - vec2(width / 2.0, 0.0) + cell;
        if button.put(ui, Rect::from_min_size(corner, size)) {
            pressed = Some(key);
        }
    }
    pressed
}

fn keyed(ui: &Ui) -> Option<Pad> {
    let is_down =
        |digit: &char| Key::from_name(&digit.to_string()).is_some_and(|key| key_pressed(ui, key));
    let digit = ('0'..='9').find(is_down).map(Pad::Digit);
    digit.or(key_pressed(ui, Key::Backspace).then_some(Pad::Delete))
}

fn show_link(
    mut stage: Stage,
    (mut online, mut typed): (ResMut<Online>, ResMut<Typed>),
    mut errands: MessageWriter<PlatformRequest>,
    mut deliveries: MessageReader<Delivery>,
) {
    stage.page(&stage.words.get("online-link"), |ui, stage| {
        let words = &stage.words;
        paragraph(ui, &words.get("online-link-how"));
        text_field(ui, &words.get("online-the-link"), &mut typed.link, LONGEST_TEXT);
        let written = Address::find_invitation(&typed.link);
        let pasted = delivered(&mut deliveries).or_else(|| crate::ui::pasted(ui));
        let mut invitation = pasted.as_deref().and_then(Address::find_invitation);
        typed.pasted_in_vain |= pasted.is_some() && invitation.is_none();

        if written.is_some() {
            let join = Button::new(words.get("online-join")).default_action();
            invitation = invitation.or(written.filter(|_| join.show(ui)));
        } else if Button::new(words.get("online-paste")).primary(true).show(ui) {
            errands.write(PlatformRequest::Paste);
        }
        let hint = match typed.pasted_in_vain {
            true => "online-nothing-pasted",
            false => "online-link-example",
        };
        remark(ui, &words.get(hint));
        if let Some((server, code)) = invitation {
            online.join(server, code, stage.settings());
            enter_room(&mut stage.screens);
        }
    });
}
