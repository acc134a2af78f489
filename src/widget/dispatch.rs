//! The one way in.

use super::action::{Action, Mishap};
use super::state::Widget;
use super::view::View;
use crate::explain::words::Complaint;
use crate::notation::Fault;

impl Widget {
    /// Does an action. Without a view, nothing on screen has changed.
    pub fn dispatch(&mut self, action: Action) -> Option<View> {
        match action {
            Action::Configure(settings) => self.configure(settings),
            Action::Cue(highlight) => self.reader.cue = highlight,
            Action::Resize(size) => self.resize(size)?,
            Action::Tick => self.tick(),
            Action::Mishap(mishap) => self.report_mishap(mishap),

            Action::Press { command, is_repeat } if is_repeat && !command.repeats() => return None,
            Action::Press { command, .. } => self.press(command)?,
            Action::Key { chord, focus } => self.key(&chord, focus)?,
            Action::Mode(mode) => self.choose_mode(mode),
            Action::Overlay(overlay) => self.change(|settings| settings.overlay = overlay),
            Action::Side(side) => self.change(|settings| settings.side = side),
            Action::Code(code) => self.change(|settings| settings.code = code),
            Action::Step(step) => self.go_to_step(step),
            Action::Speed(speed) => self.clock.speed = speed,
            Action::Light(light) if light == self.remarks.light => return None,
            Action::Light(light) => self.remarks.light = light,
            Action::Example(index) => self.open_example(index)?,

            Action::Hover(at) => self.hover(at)?,
            Action::Tap { at, node, is_repeat } => self.tap(at, node, is_repeat)?,
            Action::Focus(has_focus) => self.focus(has_focus)?,
            Action::Steer { by, factor, about } => self.steer(by, factor, about)?,
            Action::GoTo(text) => self.go_to_node(&text)?,
            Action::Fly(time) => self.fly(time)?,

            Action::Write { .. } | Action::Open(_) | Action::ReadAs(_) | Action::Generate { .. }
                if !self.offers_editor() =>
            {
                return None;
            }
            Action::Write { value, from, caret } => self.write(value, from, caret),
            Action::FinishWriting => self.finish_writing(),
            Action::Open(text) => self.open(text),
            Action::ReadAs(notation) => self.read_as(notation),
            Action::Generate { family, size } => self.generate(family, size),
        }
        Some(self.view())
    }

    fn report_mishap(&mut self, mishap: Mishap) {
        let words = self.words();
        match mishap {
            Mishap::NoClipboard => self.refuse(words.complaint(Complaint::NoClipboard)),
            Mishap::UnreadableFile => self.complain(words.complaint(Complaint::UnreadableFile)),
            Mishap::TooLarge => self.complain(words.fault(&Fault::TooMuchText)),
        }
    }
}
