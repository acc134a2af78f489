//! Puts a view together, and remembers what it showed.

use super::types::{Answer, ByValue, Offers, Timer, TreeFacts, View};
use crate::draw::scene::Picture;
use crate::explain::diagram::Attention;
use crate::explain::{Mode, Panel, Report};
use crate::widget::action::Command;
use crate::widget::board::stored_notation;
use crate::widget::export::undisclosed;
use crate::widget::pointer::targets;
use crate::widget::settings::Settings;
use crate::widget::state::{Help, TreeText, Widget};

const STEP_MS: f64 = 900.0;
/// How long a mistake at the caret waits, since it may be a word half typed.
const PATIENCE_MS: f64 = 1500.0;
/// Replaying or editing more nodes than this can take a quarter of a second on a slow device.
const SLOW_NODES: u32 = 200_000;

impl Widget {
    pub(in crate::widget) fn view(&mut self) -> View {
        self.settle();
        let settings = Settings { x: self.x(), ..self.settings().clone() };
        let before = self.screen.settings.replace(settings.clone());
        let report = self.board.as_ref().map(|board| board.diagram.summary(self.attention()));
        self.follow_run(before.as_ref(), report.as_ref());
        if let Some(report) = report.as_ref().filter(|_| self.news.is_readers) {
            self.tell_of(report, before.as_ref());
        }

        let picture = self.picture();
        let scene = picture.as_ref();
        self.screen.allowed = self.allowed(report.as_ref().map(|report| &report.panel), scene);
        self.screen.targets = picture.as_ref().map(targets).unwrap_or_default();
        self.screen.is_whole = scene.is_none_or(|scene| scene.is_whole);
        let mut news = std::mem::take(&mut self.news);
        news.written.extend(self.ledger.report());
        let explanation = self.board.as_ref().map(|board| board.explanation());
        View {
            settings: (before.as_ref() != Some(&settings)).then_some(settings),
            tree: self.tree_facts(),
            solution: explanation.and_then(|it| Some(ByValue::new(it.tree(), it.solution()?))),
            offers: self.offers(),
            allowed: self.screen.allowed.clone(),
            cursor: self.reader.cursor.filter(|_| self.node(self.reader.cursor).is_some()),
            panel: report.and_then(|report| self.panel_view(report)),
            editor: self.offers_editor().then(|| self.editor_view()),
            messages: self.messages(),
            announcement: self.screen.announcement.clone(),
            timer: self.timer(),
            picture,
            news,
        }
    }

    pub(super) fn attention(&self) -> Attention {
        let hinted = if let Help::Node(value) = self.remarks.help { Some(value) } else { None };
        let [cursor, hovered, hinted] =
            [self.reader.cursor, self.remarks.hovered, hinted].map(|it| self.node(it));
        Attention { cursor, hovered, hinted, is_editing: self.reader.is_editing }
    }

    fn picture(&self) -> Option<Picture> {
        let board = self.board.as_ref().filter(|_| self.screen.window.is_some())?;
        Some(board.diagram.picture(self.attention(), self.lit_nodes()))
    }

    /// A run stops when its subject changes, and a search that the settings call finished runs by itself.
    fn follow_run(&mut self, before: Option<&Settings>, report: Option<&Report>) {
        let subject = |settings: &Settings| (settings.x, settings.mode, settings.predict);
        let is_same_tree = std::mem::replace(&mut self.screen.tree_id, self.tree_id) == self.tree_id;
        self.clock.is_running &=
            is_same_tree && before.map(subject) == self.screen.settings.as_ref().map(subject);
        if let Some(Panel::Search { is_done: false, is_too_big: false, .. }) =
            report.map(|report| &report.panel)
        {
            self.clock.is_running |= self.settings().searched;
        }
    }

    /// Tells a screen reader and the host what the reader's action led to.
    fn tell_of(
        &mut self,
        Report { headline, detail, answer, panel, .. }: &Report,
        before: Option<&Settings>,
    ) {
        let mut sentences = match panel {
            Panel::Play { .. } => vec![detail.clone(), headline.clone()],
            Panel::Steps { .. } => vec![headline.clone()],
            _ => vec![headline.clone(), detail.clone()],
        };
        sentences.extend(answer.map(|answer| answer.to_string()));
        sentences.retain(|sentence| !sentence.is_empty());
        let explanation = self.board.as_ref().map(|board| board.explanation());
        let bare = explanation.and_then(|it| undisclosed(it, self.settings()));
        self.announce(bare.unwrap_or_else(|| self.words().paragraph(&sentences)));

        let Settings { y, ref tree, .. } = *self.settings();
        if let Panel::Outcome { correct, .. } = *panel
            && before.is_some_and(|before| before.y != y && before.tree == *tree)
        {
            self.news.answer = Some(Answer { y, correct });
        }
    }

    fn tree_facts(&self) -> TreeFacts {
        let (settings, tree) = (self.settings(), self.tree());
        let size = tree.map_or(0, |tree| tree.size());
        TreeFacts {
            id: self.tree_id,
            size,
            height: tree.map_or(0, |tree| tree.height()),
            notation: tree
                .filter(|_| self.tree_text != TreeText::Wrong)
                .map_or(settings.notation, stored_notation),
            is_slow: size > SLOW_NODES
                && (settings.mode == Mode::Play || settings.predict || self.reader.is_editing),
        }
    }

    fn offers(&self) -> Offers {
        let settings = self.settings();
        let panel = settings.shows("panel");
        Offers {
            panel,
            modes: panel && settings.has_control("modes"),
            overlay: self.offers_overlay(),
            picking: !settings.fixed || settings.predict || settings.mode == Mode::Play,
            way_back: self.detour.is_some() && !self.screen.allowed.contains(&Command::EndQuiz),
        }
    }

    fn timer(&self) -> Option<Timer> {
        let is_stepping = self.settings().mode == Mode::Steps && !self.text_box.is_patient;
        let milliseconds = match (self.text_box.is_patient, self.clock.is_running) {
            (true, _) => PATIENCE_MS,
            (_, true) if is_stepping => STEP_MS / self.clock.speed,
            (_, true) => 0.0,
            _ => return None,
        };
        Some(Timer { id: self.clock.timer_id, milliseconds, needs_audience: is_stepping })
    }
}
