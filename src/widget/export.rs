//! What is shown, as a file.

use super::error::{Coded, CodedError};
use super::settings::{Layer, Settings, ThemeChoice};
use super::state::Widget;
use super::view;
use crate::draw::{Bars, Caption, Format, Hue, Listing, Look, Picture, Theme, svg};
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
pub(crate) fn shown_file(widget: &Widget, look: &Look, fills_window: bool) -> Option<String> {
    let mut frame = shown_frame(widget, widget.settings(), look.format)?;
    if fills_window {
        frame.0 = widget.board.diagram()?.picture(view::attention(widget), view::lit_nodes(widget));
    }
    svg::stills(&[frame], look, widget.settings().lang.tag()).pop()
}

/// A widget's figure, under settings that differ from its own only in how they present it. That is one still, or
/// else a still of each frame and then the file that plays them.
pub(crate) fn shared_files(
    widget: &mut Widget,
    settings: &Settings,
    animate: bool,
    is_slide: bool,
) -> Coded<Vec<String>> {
    let tag = settings.lang.tag();
    let mut look = stock_look(settings);
    if is_slide {
        look.format = Format::Slide { has_caption: settings.shows(Layer::Panel) };
    }
    if animate && let Some(reading) = widget.session.document().reading() {
        let frames = frames(reading, settings, true, look.format)?;
        let mut files = svg::stills(&frames, &look, tag);
        files.push(svg::animation(&frames, &look, tag));
        return Ok(files);
    }
    // The widget's own diagram draws it, since that has the zoom and the search.
    let Some(diagram) = widget.board.diagram_mut() else { return Ok(Vec::new()) };
    let before = diagram.try_on(settings.presenter());
    let frame = shown_frame(widget, settings, look.format);
    if let Some(diagram) = widget.board.diagram_mut() {
        diagram.restore(before);
    }
    Ok(svg::stills(frame.as_slice(), &look, tag))
}

/// A picture without a widget: one still, or one file that plays.
pub(crate) fn picture_file(reading: &Reading, settings: &Settings, animate: bool) -> Coded<String> {
    let frames = frames(reading, settings, animate, Format::Page)?;
    let look = stock_look(settings);
    let tag = settings.lang.tag();
    Ok(if animate { svg::animation(&frames, &look, tag) } else { svg::stills(&frames, &look, tag).concat() })
}

fn stock_look(settings: &Settings) -> Look {
    Look::new(if settings.theme == ThemeChoice::Dark { Theme::Dark } else { Theme::Light })
}

/// With word of a stopped search, which a widget has only in its own language.
fn shown_frame(widget: &Widget, settings: &Settings, format: Format) -> Option<Frame> {
    let diagram = widget.board.diagram()?;
    let mut report = diagram.explanation().report();
    if settings.lang == widget.settings().lang {
        report.detail = view::other_detail(widget, &report.panel).unwrap_or(report.detail);
    }
    Some(frame(diagram, report, settings, format))
}

/// Where a widget would show what fits, this refuses.
fn frames(reading: &Reading, settings: &Settings, animate: bool, format: Format) -> Coded<Vec<Frame>> {
    let tree = &reading.tree;
    let lang = settings.lang;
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
        return Ok(vec![frame(&Diagram::new(explanation), report, settings, format)]);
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
        frame(&diagram, diagram.explanation().report(), settings, format)
    };
    Ok(states.into_iter().map(show).collect())
}

/// The states that an animation passes through: every step, or a game move by move.
fn animated_states(explanation: &Explanation) -> Result<Vec<State>, StateError> {
    let tree = explanation.tree();
    let state = explanation.state();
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

fn frame(diagram: &Diagram, mut report: Report, settings: &Settings, format: Format) -> Frame {
    let explanation = diagram.explanation();
    let lang = settings.lang;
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
    (diagram.export(format, settings.lit_by(&settings.highlight, explanation)), caption)
}
