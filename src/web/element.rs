//! What the element calls: one widget.

#![expect(private_interfaces, reason = "wasm-bindgen wants `pub`, but only JavaScript can reach these")]

use std::cell::RefCell;

use js_sys::{JsString, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::runtime::now;
use super::types::{OtherAttributes, SettingList, Thrown, from_js, settings, to_js};
use crate::draw::{Font, Look, Theme};
use crate::widget::{self, Action, Attributes, Saved, Text, View, Widget};

/// Without a view, nothing has changed.
type Update = Thrown<Option<Ts<View>>>;

/// A trap leaves whatever it was borrowing locked for good. So the text is kept beside the widget, where it can
/// still be read.
#[wasm_bindgen]
pub struct CoreWidget {
    widget: RefCell<Widget>,
    text: RefCell<Text>,
}

#[wasm_bindgen]
impl CoreWidget {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self { widget: Widget::new(seed.into(), now).into(), text: RefCell::default() }
    }

    pub fn dispatch(&self, action: Ts<Action>) -> Update {
        let action = from_js(action)?;
        self.update(|widget| widget.dispatch(action))
    }

    /// The host's settings with a new tree, in UTF-8, which crosses faster than a long string.
    ///
    /// With `frees_first`, the old tree waits in JavaScript's memory in case the new one is refused, because wasm
    /// memory never shrinks once it has held both.
    pub fn configure(&self, given: Ts<SettingList>, tree: &Uint8Array, frees_first: bool) -> Update {
        let settings = from_js(given)?.0;
        let configure = |widget: &mut Widget| {
            let text = String::from_utf8(tree.to_vec()).unwrap_or_default();
            widget.dispatch(Action::Configure(Attributes {
                tree: Some(text.into()),
                settings: settings.clone(),
            }))
        };
        if frees_first {
            let earlier = self.save()?;
            self.text.take();
            self.widget.borrow_mut().forget_tree();
            if let Some(view) = self.update(|widget| configure(widget).filter(|view| view.panel.is_some()))? {
                return Ok(Some(view));
            }
            self.restore(earlier, true)?;
        }
        self.update(configure)
    }

    /// Sets the tree to an array, in which NaN is a gap.
    #[wasm_bindgen(js_name = setArray)]
    pub fn set_array(&self, items: &[f64]) -> Update {
        self.update(|widget| Some(widget.set_array(items)))
    }

    pub fn save(&self) -> Thrown<Ts<Saved>> {
        to_js(self.widget.borrow().save())
    }

    /// Ignores what is not a saved widget, such as one from another release.
    pub fn restore(&self, saved: Ts<Saved>, keeps_lang: bool) -> Update {
        let Ok(saved) = from_js(saved) else { return Ok(None) };
        self.update(|widget| widget.restore(saved, keeps_lang))
    }

    /// What is wrong with a cue's attributes.
    #[wasm_bindgen(js_name = checkCue)]
    pub fn check_cue(&self, cue: Ts<Attributes>, others: Ts<OtherAttributes>) -> Thrown<Option<String>> {
        Ok(self
            .widget
            .borrow()
            .check_cue(&from_js(cue)?, &from_js(others)?.0)
            .err()
            .map(|error| error.message))
    }

    // A `JsString` is made straight from the text, where a `String` would copy it first.

    /// The `tree` property.
    #[wasm_bindgen(js_name = givenTree)]
    pub fn given_tree(&self) -> JsString {
        self.widget.borrow().given_tree().as_str().into()
    }

    /// The tree as links store it.
    #[wasm_bindgen(js_name = storedTree)]
    pub fn stored_tree(&self) -> JsString {
        self.widget.borrow().stored_tree().as_str().into()
    }

    /// The text box's whole text, also after a trap.
    pub fn text(&self) -> JsString {
        self.text.borrow().as_str().into()
    }

    /// What is shown. `colours` and `font` are the author's, as `Palette::customise` and `Font` take them.
    pub fn svg(
        &self,
        is_dark: bool,
        fills_window: bool,
        colours: &[u32],
        font: Option<String>,
        narrowest: f64,
    ) -> Option<String> {
        let mut look = Look::new(if is_dark { Theme::Dark } else { Theme::Light });
        look.palette.customise(colours);
        look.font = font.map(|family| Font { family, narrowest });
        widget::shown_file(&self.widget.borrow(), &look, fills_window)
    }

    /// The files that Share offers.
    pub fn files(&self, given: Ts<SettingList>, animate: bool, is_slide: bool) -> Thrown<Vec<String>> {
        Ok(widget::shared_files(&mut self.widget.borrow_mut(), &settings(given)?, animate, is_slide)?)
    }

    fn update(&self, change: impl FnOnce(&mut Widget) -> Option<View>) -> Update {
        let mut widget = self.widget.borrow_mut();
        let view = change(&mut widget);
        self.text.replace(widget.text());
        view.map(to_js).transpose()
    }
}
