//! Typing on a touch screen, whose keyboard reaches only the system's own text fields.

use bevy_egui::egui::Response;

/// Opens the system's prompt when `field` is tapped. Returns the line, once it has been typed.
pub fn typed_line(field: &Response, prompt: &str, text: &str) -> Option<String> {
    let key = field.id.with("typed line");
    let context = field.ctx.clone();
    let reply = move |line: String| {
        context.data_mut(|data| data.insert_temp(key, line));
        super::wake();
    };
    if field.clicked() && super::system::ask_for_line(prompt, text, reply) {
        field.surrender_focus();
    }
    let line = field.ctx.data_mut(|data| data.remove_temp(key));
    line.inspect(|_| field.ctx.request_repaint())
}
