//! What is shown, as a file.

use super::error::CodedError;
use super::highlight::{highlight, unknown_highlight};
use super::settings::{Layer, Settings, ThemeChoice};
use super::state::Widget;
use crate::draw::{Bars, Caption, Listing, Picture, Theme, svg};
use crate::explain::debugger::{Moment, moment};
use crate::explain::{
    Action, Diagram, ErrorMessage, Explanation, Label, Mode, Overlay, Panel, Reply, Report, Seat, Sentence,
    State, region_hue,
};
use crate::notation::Reading;
use crate::solver::{Region, Trace, estimate_games};
use crate::tree::NodeId;

const MOST_ANIMATED: u32 = 100;
/// About ten seconds' worth, which a script may spend on a picture.
const MOST_GAMES: f64 = 1e8;

impl Widget {
    /// With `fills_window`, the picture is laid out as it is on screen, and not for a page of its own.
    pub fn to_svg(&self, is_dark: bool, fills_window: bool) -> Option<String> {
        let diagram = &self.board.as_ref()?.diagram;
        let mut report = diagram.explanation().summary();
        report.detail = self.other_detail(&report.panel).unwrap_or(report.detail);
        let (picture, caption) = frame(diagram, report, self.attention().hinted, self.settings());
        let picture =
            if fills_window { diagram.picture(self.attention(), self.lit_nodes()) } else { picture };
        Some(svg::still(
            &picture,
            &caption,
            if is_dark { Theme::Dark } else { Theme::Light },
            self.words().tag(),
        ))
    }

    pub fn frame_files(&self, settings: &Settings) -> Result<Vec<String>, CodedError> {
        self.board.as_ref().map_or(Ok(Vec::new()), |board| stills(&board.case.reading, settings, true))
    }
}

/// A picture without a widget: one still, or one file that plays.
pub(crate) fn picture_file(
    reading: &Reading,
    settings: &Settings,
    animate: bool,
) -> Result<String, CodedError> {
    if animate {
        Ok(svg::animation(&frames(reading, settings, true)?, theme(settings), settings.lang.words().tag()))
    } else {
        Ok(stills(reading, settings, false)?.concat())
    }
}

/// A file for each frame.
fn stills(reading: &Reading, settings: &Settings, animate: bool) -> Result<Vec<String>, CodedError> {
    let still = |(picture, caption): &(Picture, Caption)| {
        svg::still(picture, caption, theme(settings), settings.lang.words().tag())
    };
    Ok(frames(reading, settings, animate)?.iter().map(still).collect())
}

fn theme(settings: &Settings) -> Theme {
    if settings.theme == ThemeChoice::Dark { Theme::Dark } else { Theme::Light }
}

/// Where a widget would show what fits, this refuses.
fn frames(
    reading: &Reading,
    settings: &Settings,
    animate: bool,
) -> Result<Vec<(Picture, Caption)>, CodedError> {
    let (tree, words) = (&reading.tree, settings.lang.words());
    let reject = |message| Err(CodedError::new("bad-state", words.error(message)));
    let state = settings.state_in(reading);
    let mut explanation =
        Explanation::new(tree, state).map_err(|error| CodedError::of_state(error, words))?;
    if let Some(error) = unknown_highlight(tree, settings) {
        return Err(CodedError::of_state(error, words).about("highlight", words));
    }
    explanation.set_presenter(settings.presenter());
    if let Some((x, search)) = explanation.x().zip(explanation.search()).filter(|_| settings.searched) {
        if estimate_games(tree, x) > MOST_GAMES {
            return reject(ErrorMessage::TooLargeToSearch);
        }
        while !search.is_done() {
            search.advance(u32::MAX);
        }
    }

    let states = match animate {
        false => vec![explanation.state().clone()],
        true if tree.size() > MOST_ANIMATED => return reject(ErrorMessage::TooLargeToAnimate(MOST_ANIMATED)),
        true if settings.is_asking() => return reject(ErrorMessage::QuestionIsOpen),
        true => animated_states(&mut explanation),
    };
    if states.is_empty() {
        return reject(ErrorMessage::NothingToAnimate);
    }
    let mut diagram = Diagram::whole(explanation);
    let mut frames = Vec::new();
    for state in states {
        diagram
            .update(|explanation| explanation.set(state))
            .map_err(|error| CodedError::of_state(error, words))?;
        frames.push(frame(&diagram, diagram.explanation().summary(), None, settings));
    }
    Ok(frames)
}

/// The states that an animation passes through: every step, or a game move by move.
fn animated_states(explanation: &mut Explanation) -> Vec<State> {
    let state = explanation.state().clone();
    match (state.mode, explanation.solution()) {
        (Mode::Steps, Some(_)) => {
            (0..=Trace::last_step(explanation.tree())).map(|step| State { step, ..state.clone() }).collect()
        }
        (Mode::Play, Some(solution)) => {
            // A game that has not begun is played with best moves.
            let has_begun = matches!(state.y, Some(Reply::Node(_))) || solution.best_y.is_none();
            if !has_begun && explanation.act(Action::PlayOut).is_err() {
                return Vec::new();
            }
            // On both sides, so that no opponent moves ahead of its frame.
            let game = State { side: Seat::Both, predict: false, ..explanation.state().clone() };
            let after = |moves: usize| State { moves: game.moves[..moves].to_vec(), ..game.clone() };
            [State { y: None, ..after(0) }].into_iter().chain((0..=game.moves.len()).map(after)).collect()
        }
        _ => Vec::new(),
    }
}

fn frame(
    diagram: &Diagram,
    mut report: Report,
    hinted: Option<NodeId>,
    settings: &Settings,
) -> (Picture, Caption) {
    let (explanation, words) = (diagram.explanation(), settings.lang.words());
    // A caption describes, since nobody can click a file.
    match report.panel {
        Panel::Waiting => report.headline = words.sentence(Sentence::NoX),
        Panel::Question => report.detail.clear(),
        Panel::Play { turn: Some(player), .. } => report.headline = words.sentence(Sentence::Turn(player)),
        Panel::Play { score, .. } => report.headline = words.sentence(Sentence::Result(score.into())),
        _ => {}
    }
    let mut caption = report.caption(words);
    caption.title = neutral_title(explanation, settings).unwrap_or(caption.title);
    if !settings.shows(Layer::Panel) {
        caption.is_shown = false;
        caption.description = words.sentence(Sentence::AboutPicture);
    }
    if let (Panel::Counts { counts, .. }, Overlay::None) = (report.panel, settings.overlay) {
        let total = explanation.tree().size();
        let row = |region| (words.label(Label::Region(region)), counts[region as usize], region_hue(region));
        caption.bars = Some(Bars {
            rows: Region::ALL.map(row).into(),
            total,
            half_label: words.label(Label::Half(total)),
        });
    }
    caption.listing = current_moment(explanation, settings).map(|Moment { line, variables, .. }| {
        let variables = variables.iter().map(|(name, value)| format!("{name}\u{a0}=\u{a0}{value}"));
        Listing {
            lines: settings.code.lines(),
            marked: line,
            variables: Vec::from_iter(variables).join(", "),
        }
    });
    (diagram.export(highlight(explanation, settings, &settings.highlight), hinted), caption)
}

/// A title without the verdict, for a figure whose panel and picture both hide it.
pub(super) fn neutral_title(explanation: &Explanation, settings: &Settings) -> Option<String> {
    let layers = settings.presenter().layers;
    let is_told = settings.shows(Layer::Panel) || settings.predict || (layers.counts && layers.best_y);
    let bare = Sentence::Bare { n: explanation.tree().size(), x: explanation.state().x.filter(|_| layers.x) };
    (!is_told).then(|| settings.lang.words().sentence(bare))
}

/// The listing at the explanation's step, if it is in the steps mode.
pub(super) fn current_moment(explanation: &Explanation, settings: &Settings) -> Option<Moment> {
    let (trace, x) = explanation.trace().zip(explanation.x())?;
    Some(moment(explanation.tree(), x, trace, explanation.state().step, settings.code))
}
