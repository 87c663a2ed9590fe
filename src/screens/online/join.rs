//! Joining a friend's room, by its code or by its link.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui, vec2};
use mancala_client::Invitation;

use crate::i18n::say;
use crate::navigation::Screen;
use crate::platform::{Delivery, PlatformRequest};
use crate::screens::parts::{AddScreen, code};
use crate::seats::online::{RoomRequest, Rooms};
use crate::widgets::{
    Button, Canvas, GAP, TOUCH, key_pressed, paragraph, pasted, remark, text_field,
};

const NOTHING_PASTED: &str = "online-nothing-pasted";
/// Room for a link inside a short message.
const LONGEST_TEXT: usize = 500;

pub fn plugin(app: &mut App) {
    for screen in [Screen::Keypad, Screen::Link] {
        app.add_systems(OnEnter(screen), move |mut commands: Commands| {
            commands.spawn((Typed::default(), DespawnOnExit(screen)));
        });
    }
    app.add_screen(Screen::Keypad, show_keypad).add_screen(Screen::Link, show_link);
}

#[derive(Component, Default)]
struct Typed {
    digits: String,
    link: String,
    /// The id of the message that says why the last paste led nowhere.
    refusal: Option<&'static str>,
}

/// The text of a paste that a button asked for. One that failed is empty.
fn delivered(deliveries: &mut MessageReader<Delivery>) -> Option<String> {
    deliveries.read().last().map(|delivery| match delivery {
        Delivery::Text(bytes) => String::from_utf8_lossy(bytes).into(),
        _ => String::new(),
    })
}

fn show_keypad(
    canvas: Canvas,
    mut typed: Single<&mut Typed>,
    mut deliveries: MessageReader<Delivery>,
    rooms: Res<Rooms>,
) {
    let words = canvas.words();
    canvas.page(&words.get("online-keypad"), |ui| {
        let spoken = say!(words, "online-spoken-code", code = &typed.digits);
        code::tiles(ui, &typed.digits, &spoken);
        ui.add_space(GAP);
        keypad(ui, &canvas, &mut typed.digits);
        read_keys(ui, &mut typed.digits);

        let pasted = delivered(&mut deliveries).or_else(|| pasted(ui));
        let text = pasted.as_ref().unwrap_or(&typed.digits);
        let by_code =
            || Some(Invitation { server: rooms.server()?, code: text.parse().ok()?, key: None });
        match RoomRequest::by_link(text).or_else(|why| by_code().map(RoomRequest::Join).ok_or(why))
        {
            Ok(request) => canvas.send(request),
            Err(why) if pasted.is_some() => typed.refusal = why.or(Some(NOTHING_PASTED)),
            Err(_) => {}
        }
        if let Some(why) = typed.refusal {
            remark(ui, &words.get(why));
        }
    });
}

fn keypad(ui: &mut Ui, canvas: &Canvas, digits: &mut String) {
    let words = canvas.words();
    let height = ((ui.available_height() - 3.0 * GAP) / 4.0).clamp(TOUCH, 68.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 4.0 * height + 3.0 * GAP));
    let width = room.width().min(402.0);
    let size = vec2((width - 2.0 * GAP) / 3.0, height);
    let place = |index: usize| {
        let cell = vec2((index % 3) as f32, (index / 3) as f32) * (size + vec2(GAP, GAP));
        Rect::from_min_size(room.center_top() - vec2(width / 2.0, 0.0) + cell, size)
    };
    for (index, digit) in ('1'..='9').enumerate() {
        if Button::key(digit).put(ui, place(index)) {
            digits.push(digit);
        }
    }
    if Button::new(words.get("online-paste")).put(ui, place(9)) {
        canvas.send(PlatformRequest::Paste);
    }
    if Button::key('0').put(ui, place(10)) {
        digits.push('0');
    }
    if Button::new(words.get("online-delete")).put(ui, place(11)) {
        digits.pop();
    }
}

fn read_keys(ui: &Ui, digits: &mut String) {
    let is_down =
        |digit: &char| Key::from_name(&digit.to_string()).is_some_and(|key| key_pressed(ui, key));
    if let Some(digit) = ('0'..='9').find(is_down) {
        digits.push(digit);
    } else if key_pressed(ui, Key::Backspace) {
        digits.pop();
    }
}

fn show_link(
    canvas: Canvas,
    mut typed: Single<&mut Typed>,
    mut deliveries: MessageReader<Delivery>,
) {
    let words = canvas.words();
    canvas.page(&words.get("online-link"), |ui| {
        paragraph(ui, &words.get("online-link-how"));
        text_field(ui, &words.get("online-the-link"), &mut typed.link, LONGEST_TEXT);
        let written = RoomRequest::by_link(&typed.link);
        let pasted = delivered(&mut deliveries).or_else(|| pasted(ui));
        match pasted.as_deref().map(RoomRequest::by_link) {
            Some(Ok(request)) => canvas.send(request),
            Some(Err(why)) => typed.refusal = why.or(Some(NOTHING_PASTED)),
            None => {}
        }

        if let Ok(request) = written {
            if Button::new(words.get("online-join")).default_action().show(ui) {
                canvas.send(request);
            }
        } else if Button::new(words.get("online-paste")).primary(true).show(ui) {
            canvas.send(PlatformRequest::Paste);
        }
        remark(ui, &words.get(typed.refusal.unwrap_or("online-link-example")));
    });
}
