//! What is shown, as a file.

use super::error::{Coded, CodedError};
use super::settings::{Layer, Settings, ThemeChoice};
use super::state::Widget;
use crate::draw::{Bars, Caption, Hue, Listing, Picture, Theme, svg};
use crate::explain::debugger::Moment;
use crate::explain::{
    Action, Diagram, ErrorMessage, Explanation, Label, Mode, Overlay, Panel, Reply, Report, Seat, Sentence,
    State,
};
use crate::notation::Reading;
use crate::solver::{Search, Trace, estimate_games};
use crate::tree::{NodeId, Region};

type Frame = (Picture, Caption);

const MOST_ANIMATED: u32 = 100;
/// About ten seconds' worth, which a script may spend on a picture.
const MOST_GAMES: f64 = 1e8;

impl Widget {
    /// With `fills_window`, the picture is laid out as it is on screen, and not for a page of its own.
    pub fn to_svg(&self, is_dark: bool, fills_window: bool) -> Option<String> {
        let diagram = &self.board.as_ref()?.diagram;
        let mut report = diagram.explanation().report();
        report.detail = self.other_detail(&report.panel).unwrap_or(report.detail);
        let (mut picture, caption) = frame(diagram, report, self.attention().hinted, self.settings());
        if fills_window {
            picture = diagram.picture(self.attention(), self.lit_nodes());
        }
        Some(svg::still(&picture, &caption, theme(is_dark), self.lang().tag()))
    }

    /// A file for each frame of an animation.
    pub fn frame_files(&self, settings: &Settings) -> Coded<Vec<String>> {
        let Some(board) = &self.board else { return Ok(Vec::new()) };
        let (theme, tag) = (theme(settings.theme == ThemeChoice::Dark), settings.lang.tag());
        let frames = frames(&board.case, settings, true)?;
        Ok(frames.iter().map(|(picture, caption)| svg::still(picture, caption, theme, tag)).collect())
    }
}

/// A picture without a widget: one still, or one file that plays.
pub(crate) fn picture_file(reading: &Reading, settings: &Settings, animate: bool) -> Coded<String> {
    let (theme, tag) = (theme(settings.theme == ThemeChoice::Dark), settings.lang.tag());
    Ok(match &frames(reading, settings, animate)?[..] {
        [(picture, caption)] if !animate => svg::still(picture, caption, theme, tag),
        frames => svg::animation(frames, theme, tag),
    })
}

fn theme(is_dark: bool) -> Theme {
    if is_dark { Theme::Dark } else { Theme::Light }
}

/// Where a widget would show what fits, this refuses.
fn frames(reading: &Reading, settings: &Settings, animate: bool) -> Coded<Vec<Frame>> {
    let (tree, lang) = (&reading.tree, settings.lang);
    let reject = |message| Err(CodedError::new("bad-state", lang.error(message)));
    let coded = |error| CodedError::of_state(error, lang);
    let mut explanation = Explanation::new(tree, settings.state_in(reading)).map_err(coded)?;
    if let Some(error) = settings.unknown_highlight(tree) {
        return Err(coded(error).about("highlight", lang));
    }
    explanation.presenter = settings.presenter();
    if let Some((x, search)) = explanation.x().zip(explanation.search()).filter(|_| settings.searched) {
        if estimate_games(tree, x) > MOST_GAMES {
            return reject(ErrorMessage::TooLargeToSearch);
        }
        *search = Search::complete(tree, x);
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
    let mut diagram = Diagram::new(explanation);
    let show = |state| {
        diagram.update(|it| it.set(state)).map_err(coded)?;
        Ok(frame(&diagram, diagram.explanation().report(), None, settings))
    };
    states.into_iter().map(show).collect()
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

fn frame(diagram: &Diagram, mut report: Report, hinted: Option<NodeId>, settings: &Settings) -> Frame {
    let (explanation, lang) = (diagram.explanation(), settings.lang);
    // A caption describes, since nobody can click a file.
    match report.panel {
        Panel::Waiting => report.headline = lang.say(&[Sentence::NoX]),
        Panel::Question => report.detail.clear(),
        Panel::Play { turn: Some(player), .. } => report.headline = lang.say(&[Sentence::Turn(player)]),
        Panel::Play { score, .. } => report.headline = lang.say(&[Sentence::Result(score)]),
        _ => {}
    }
    let mut caption = report.caption(lang);
    caption.title = settings.neutral_title(explanation).unwrap_or(caption.title);
    if !settings.shows(Layer::Panel) {
        caption.is_shown = false;
        caption.description = lang.say(&[Sentence::AboutPicture]);
    }
    if let (Panel::Counts { .. }, Overlay::None, Some(solution)) =
        (report.panel, settings.overlay, explanation.solution())
    {
        let total = explanation.tree().size();
        let row = |region| (lang.label(Label::Region(region)), solution.count(region), Hue::from(region));
        let half_label = lang.label(Label::Half(total));
        caption.bars = Some(Bars { rows: Region::ALL.map(row).into(), total, half_label });
    }
    caption.listing = settings.moment(explanation).map(|Moment { line, variables, .. }| {
        let variables = variables.iter().map(|(name, value)| format!("{name}\u{a0}=\u{a0}{value}"));
        let variables = Vec::from_iter(variables).join(", ");
        Listing { lines: settings.code.lines(), marked: line, variables }
    });
    (diagram.export(settings.lit_by(&settings.highlight, explanation), hinted), caption)
}
