//! What is shown, as a file.

use super::error::{Coded, CodedError};
use super::settings::{Layer, Settings, ThemeChoice};
use super::state::Widget;
use super::view;
use crate::draw::{Bars, Caption, Hue, Listing, Picture, Theme, svg};
use crate::explain::debugger::Moment;
use crate::explain::{
    Diagram, ErrorMessage, Explanation, Label, Mode, Move, Overlay, Panel, Reply, Report, Seat, Sentence,
    State, StateError, advance,
};
use crate::notation::Reading;
use crate::solver::{Search, Trace, estimate_games};
use crate::tree::Region;

type Frame = (Picture, Caption);

const MOST_ANIMATED: u32 = 100;
/// About ten seconds' worth, which a script may spend on a picture.
const MOST_GAMES: f64 = 1e8;

/// What a widget shows. With `fills_window`, the picture is laid out as it is on screen, and not for a page of its own.
pub(crate) fn shown_file(widget: &Widget, is_dark: bool, fills_window: bool) -> Option<String> {
    let diagram = widget.board.diagram()?;
    let attention = view::attention(widget);
    let mut report = diagram.explanation().report();
    report.detail = view::other_detail(widget, &report.panel).unwrap_or(report.detail);
    let (mut picture, caption) = frame(diagram, report, widget.settings());
    if fills_window {
        picture = diagram.picture(attention, view::lit_nodes(widget));
    }
    Some(svg::still(&picture, &caption, theme(is_dark), widget.settings().lang.tag()))
}

/// A file for each frame of an animation of a widget's tree.
pub(crate) fn frame_files(widget: &Widget, settings: &Settings) -> Coded<Vec<String>> {
    let Some(reading) = widget.session.document().reading() else { return Ok(Vec::new()) };
    let theme = theme(settings.theme == ThemeChoice::Dark);
    let frames = frames(reading, settings, true)?;
    Ok(frames
        .iter()
        .map(|(picture, caption)| svg::still(picture, caption, theme, settings.lang.tag()))
        .collect())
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
    if settings.searched
        && let Some(x) = explanation.x()
        && let Some(search) = explanation.search()
    {
        if estimate_games(tree, x) > MOST_GAMES {
            return reject(ErrorMessage::TooLargeToSearch);
        }
        *search = Search::complete(tree, x);
    }
    if !animate {
        let report = explanation.report();
        return Ok(vec![frame(&Diagram::new(explanation), report, settings)]);
    }
    if tree.size() > MOST_ANIMATED {
        return reject(ErrorMessage::TooLargeToAnimate(MOST_ANIMATED));
    }
    if settings.is_asking() {
        return reject(ErrorMessage::QuestionIsOpen);
    }
    let states = animated_states(&explanation).map_err(coded)?;
    if states.is_empty() {
        return reject(ErrorMessage::NothingToAnimate);
    }
    let mut diagram = Diagram::new(explanation);
    let show = |state| {
        diagram.show(Explanation::fitting(tree, state, settings.presenter()));
        frame(&diagram, diagram.explanation().report(), settings)
    };
    Ok(states.into_iter().map(show).collect())
}

/// The states that an animation passes through: every step, or a game move by move.
fn animated_states(explanation: &Explanation) -> Result<Vec<State>, StateError> {
    let (tree, state) = (explanation.tree(), explanation.state());
    Ok(match (state.mode, state.x) {
        (Mode::Steps, Some(_)) => {
            (0..=Trace::last_step(tree)).map(|step| State { step, ..state.clone() }).collect()
        }
        (Mode::Play, Some(_)) => {
            // A game that has not begun is played with best moves.
            let step = if matches!(state.y, Some(Reply::Node(_))) { Move::Wait } else { Move::PlayOut };
            // A caption speaks of both players, and not to one of them.
            let game = State { side: Seat::Both, predict: false, ..advance(tree, state.clone(), step)? };
            let after = |moves: usize| State { moves: game.moves[..moves].to_vec(), ..game.clone() };
            [State { y: None, ..after(0) }].into_iter().chain((0..=game.moves.len()).map(after)).collect()
        }
        _ => Vec::new(),
    })
}

fn frame(diagram: &Diagram, mut report: Report, settings: &Settings) -> Frame {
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
    (diagram.export(settings.lit_by(&settings.highlight, explanation)), caption)
}
