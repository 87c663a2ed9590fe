//! Tells the page what is on the canvas, so that a screen reader can read it and press it, and a real
//! field can lie over each of ours.

use std::collections::HashMap;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{
    self, Action, ActionData, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use bevy_egui::{EguiContext, EguiOutput};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::platform::inbox;

#[wasm_bindgen(raw_module = "./widgets.js")]
extern "C" {
    /// Takes a list of [`Widget`] as JSON.
    fn show(widgets: &str);
    #[wasm_bindgen(js_name = onPress)]
    fn on_press(listener: JsValue);
}

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    #[wasm_bindgen(js_name = onField)]
    fn on_field(listener: JsValue);
}

pub fn plugin(app: &mut App) {
    on_press(Closure::<dyn Fn(u64)>::new(|id| request(id, Action::Click, None)).into_js_value());
    on_field(Closure::<dyn Fn(u64, String, String)>::new(edit).into_js_value());
    app.add_systems(Last, describe);
}

#[derive(Serialize)]
struct Widget<'a> {
    /// As text, because JavaScript's numbers would round it.
    id: String,
    /// The ARIA role.
    role: &'static str,
    text: &'a str,
    /// A row's second line, such as its score.
    detail: Option<&'a str>,
    disabled: bool,
    checked: Option<bool>,
    /// Left, top, width and height, in CSS pixels.
    bounds: [f64; 4],
    field: Option<Field<'a>>,
}

#[derive(Serialize)]
struct Field<'a> {
    value: &'a str,
    has_focus: bool,
}

impl<'a> Widget<'a> {
    fn new(id: NodeId, node: &'a Node, focus: NodeId, zoom: f64) -> Option<Widget<'a>> {
        let role = match node.role() {
            _ if node.live().is_some() => "status",
            Role::TextRun => return None,
            Role::CheckBox => "checkbox",
            Role::RadioButton => "radio",
            Role::Button | Role::TextInput => "button",
            _ => "paragraph",
        };
        let area = node.bounds().unwrap_or_default();
        Some(Widget {
            id: id.0.to_string(),
            role,
            text: node.label().or(node.value())?,
            detail: node.description(),
            disabled: node.is_disabled(),
            checked: node.toggled().map(|toggled| toggled == Toggled::True),
            bounds: [area.x0, area.y0, area.width(), area.height()].map(|points| points * zoom),
            field: (node.role() == Role::TextInput)
                .then(|| Field { value: node.value().unwrap_or_default(), has_focus: id == focus }),
        })
    }
}

fn in_reading_order(update: &TreeUpdate, zoom: f64) -> Vec<Widget<'_>> {
    let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut unread = Vec::from_iter(update.tree.as_ref().map(|tree| tree.root));
    let mut widgets = Vec::new();
    while let Some(id) = unread.pop() {
        if let Some(node) = nodes.get(&id) {
            widgets.extend(Widget::new(id, node, update.focus, zoom));
            unread.extend(node.children().iter().rev());
        }
    }
    widgets
}

fn describe(egui: Single<(&mut EguiContext, &EguiOutput)>, mut shown: Local<String>) -> Result {
    let (mut context, output) = egui.into_inner();
    let context = context.get_mut();
    let Some(update) = &output.platform_output.accesskit_update else {
        context.enable_accesskit();
        crate::platform::wake();
        return Ok(());
    };
    let widgets = serde_json::to_string(&in_reading_order(update, context.zoom_factor().into()))?;
    if widgets != *shown {
        show(&widgets);
        *shown = widgets;
    }
    Ok(())
}

fn edit(id: u64, what: String, text: String) {
    match &*what {
        "focus" => request(id, Action::Focus, None),
        "blur" => request(id, Action::Blur, None),
        _ => request(id, Action::SetValue, Some(ActionData::Value(text.into()))),
    }
}

fn request(id: u64, action: Action, data: Option<ActionData>) {
    let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
    inbox::post(ActionRequest(accesskit::ActionRequest { action, target_tree, target_node, data }));
}
