//! The one function that changes a position, [`advance`], and the check that a position fits its tree.

use super::record::GameRecord;
use super::state::{Mode, Reply, Seat, State, StateError};
use crate::solver::{IllegalMove, Player, Trace};
use crate::tree::Tree;

/// Something that the reader does to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Takes the node with this value: as x, as y or as a move, whichever is due.
    Pick(i32),
    /// Answers a question: no y wins.
    NoneWins,
    /// Takes back the reader's last move, and what the opponent did since.
    Undo,
    /// Takes back all the reader's moves.
    Restart,
    /// Finishes the game with best moves on both sides.
    PlayOut,
    /// Does nothing, so that the opponent moves if it is their turn.
    Wait,
}

/// The position after a move, and after the opponent's reply to it.
///
/// The reader moves on the part of `state` that fits the tree, since that is what they see. To wait in a
/// state that does not fit is an error.
pub(crate) fn advance(tree: &Tree, state: State, chosen: Move) -> Result<State, StateError> {
    let Fitted { mut state, mut record, misfit } = fit(tree, state);
    match (chosen, misfit) {
        (Move::Wait, Some(misfit)) => return Err(misfit.error),
        (Move::Pick(value), _) if !state.is_game() => {
            if state.is_question() {
                state.y = Some(Reply::Node(value));
                state.moves.clear();
            } else {
                state.choose_x(value);
            }
            record = check(tree, &state)?;
        }
        (Move::NoneWins, _) if state.is_question() => {
            state.y = Some(Reply::NoneWins);
            state.moves.clear();
        }
        _ if !state.is_game() => {}
        _ => {
            record = make(record, chosen, state.side)?;
            state.set_nodes_taken(&record.nodes_taken());
        }
    }
    reply(&mut state, &mut record);
    Ok(state)
}

/// The reader's own part of a move in a game.
fn make(mut record: GameRecord, chosen: Move, seat: Seat) -> Result<GameRecord, StateError> {
    match chosen {
        Move::Pick(_) if record.turn().is_none() => return Err(IllegalMove::GameOver.into()),
        Move::Pick(value) => record.take(record.tree.node(value)?)?,
        Move::Undo => return Ok(record.before_last_move_of(seat)),
        // The opponent's x stays.
        Move::Restart => return Ok(record.first(usize::from(!seat.plays(Player::Red)))),
        Move::PlayOut => record.play_while(|_| true),
        Move::NoneWins | Move::Wait => {}
    }
    Ok(record)
}

/// In a game, the opponent moves until it is the reader's turn.
fn reply(state: &mut State, record: &mut GameRecord) {
    if !state.is_game() {
        return;
    }
    // In a question, y is the reader's to give, whichever side they play.
    let is_asked = state.predict && state.y.is_none();
    record.play_while(|player| !(state.side.plays(player) || (is_asked && player == Player::Blue)));
    state.set_nodes_taken(&record.nodes_taken());
}

/// As much of a state as fits its tree.
pub(super) struct Fitted {
    pub state: State,
    pub record: GameRecord,
    pub misfit: Option<Misfit>,
}

/// The part of a state that had to be dropped, by its attribute's name, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub name: &'static str,
    pub error: StateError,
}

/// Drops the step or the moves, then y, then x, until the rest fits.
pub(super) fn fit(tree: &Tree, mut state: State) -> Fitted {
    let mut misfit = None;
    loop {
        let error = match check(tree, &state) {
            Ok(mut record) => {
                // What is left must be a position in which the reader can go on.
                if misfit.is_some() {
                    reply(&mut state, &mut record);
                }
                return Fitted { state, record, misfit };
            }
            Err(error) => error,
        };
        let name = if matches!(error, StateError::NoSuchStep(_)) {
            state.step = 0;
            "step"
        } else if !state.moves.is_empty() {
            state.moves.clear();
            "moves"
        } else if state.y.is_some() {
            state.y = None;
            "y"
        } else {
            state.x = None;
            "x"
        };
        misfit = Some(Misfit { name, error });
    }
}

/// Checks a state, and records the nodes that are taken in it. Outside a game or a question, none is.
fn check(tree: &Tree, state: &State) -> Result<GameRecord, StateError> {
    let y = if let Some(Reply::Node(y)) = state.y { Some(y) } else { None };
    for &value in state.x.iter().chain(&y).chain(&state.moves) {
        tree.node(value)?;
    }
    let is_stepping = state.mode == Mode::Steps && state.x.is_some() && !state.is_question();
    if is_stepping && state.step > Trace::last_step(tree) {
        return Err(StateError::NoSuchStep(Trace::last_step(tree)));
    }
    let taken = if state.is_game() {
        state.nodes_taken()?
    } else if state.is_question() {
        state.x.into_iter().chain(y).collect()
    } else {
        Vec::new()
    };
    let mut record = GameRecord::new(tree);
    for value in taken {
        record.take(tree.node(value)?)?;
    }
    Ok(record)
}
