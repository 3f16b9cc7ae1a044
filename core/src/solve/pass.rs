//! One pass of the solver over the moves of a board, at one confidence.

use super::Confidence;
use super::deep::{DEEPEST_LOOKAHEAD, Deep};
use super::stretch::Stretch;
use super::table::Entry;
use super::watch::Stopped;
use super::wipe_out::{self, WipeOut};
use crate::eval::{INFINITY, Indexed, Key, Ranking, Slot};
use crate::kernel::Backend;
use crate::{Board, Discs, Margin, Move, Square, Squares, Turn};

/// With fewer empty squares, a proof takes no longer than the guesses that would lead up to it.
const GUESSES_FROM: u8 = 17;
/// The surer guesses that pay for themselves in a proof, and from how many empty squares.
const SURER_GUESSES: [(Confidence, u8); 2] = [(Confidence(2), 18), (Confidence(3), 25)];

/// What a pass is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The board to solve.
    pub board: Board,
    /// Moves that the mover may not make. They leave at least one, if it has any.
    pub barred: Squares,
    /// How sure the answer must be.
    pub confidence: Confidence,
    /// Whether it is enough to know who wins.
    pub is_sign_enough: bool,
    /// The move to try first, if not the one that the table remembers.
    pub first: Option<Square>,
    /// The margin that an earlier pass found.
    pub hunch: Option<Margin>,
}

impl Question {
    /// The least that is worth asking about `board`.
    pub fn first(board: Board) -> Self {
        let is_far = board.empties().len() >= GUESSES_FROM;
        let confidence = if is_far { Confidence::LOWEST } else { Confidence::PROVEN };
        Self {
            board,
            barred: Squares::NONE,
            confidence,
            is_sign_enough: false,
            first: None,
            hunch: None,
        }
    }

    /// The confidence to ask for next, on the quickest way to a proof.
    pub(crate) fn next_toward_proof(self) -> Confidence {
        let pays = |&(confidence, from): &(Confidence, u8)| {
            confidence > self.confidence && self.board.empties().len() >= from
        };
        SURER_GUESSES.into_iter().find(pays).map_or(Confidence::PROVEN, |guess| guess.0)
    }
}

/// What a pass found out, which is less if it was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// A move that gets at least `low`. `None` if the game is over, or if nothing was found.
    pub best: Option<Move>,
    /// The least that the mover gets.
    pub low: Margin,
    /// The most that the mover gets.
    pub high: Margin,
    /// The most that `best` gets.
    pub best_high: Margin,
    /// At least what was asked for, and a proof if nothing had to be guessed.
    pub confidence: Confidence,
    /// Whether the question is answered.
    pub is_whole: bool,
}

impl Answer {
    fn proven(best: Option<Move>, margin: Margin) -> Self {
        let confidence = Confidence::PROVEN;
        Self { best, low: margin, high: margin, best_high: margin, confidence, is_whole: true }
    }
}

pub fn ask(deep: &mut Deep<impl Backend, impl Slot>, question: Question) -> Answer {
    let moves = match question.board.turn() {
        Turn::Choose(moves) => moves & !question.barred,
        Turn::MustPass => {
            let hunch = question.hunch.map(|margin| -margin);
            let board = question.board.swapped();
            let reply = ask(deep, Question { board, barred: Squares::NONE, hunch, ..question });
            let best = reply.is_whole.then_some(Move::Pass);
            let (low, high) = (-reply.high, -reply.low);
            return Answer { best, low, high, best_high: high, ..reply };
        }
        Turn::Over(margin) => return Answer::proven(None, margin),
    };
    let mut answer = Answer {
        best: None,
        low: Margin::MIN,
        high: Margin::MAX,
        best_high: Margin::MAX,
        confidence: question.confidence,
        is_whole: false,
    };
    answer.is_whole = narrow(deep, question, moves, &mut answer).is_ok();
    if deep.guesses == 0 {
        answer.confidence = Confidence::PROVEN;
    }
    if let Some(Move::Place(square)) = answer.best {
        let key = Key::of(question.board);
        deep.table.set(key, Entry { best: Some(square), ..deep.table.get(key) });
    }
    answer
}

/// Tries the likeliest move first, and each other only as far as to show that it is no better.
fn narrow(
    deep: &mut Deep<impl Backend, impl Slot>,
    Question { board, is_sign_enough, first, hunch, .. }: Question,
    moves: Squares,
    answer: &mut Answer,
) -> Result<(), Stopped> {
    if hunch.is_none() {
        let effort = deep.effort();
        if let Some(found) = wipe_out::find(board, moves, &mut || deep.watch.check_now(effort))? {
            *answer = match found {
                WipeOut::Wins(mv) => Answer::proven(Some(mv), Margin::MAX),
                WipeOut::Loses => Answer::proven(moves.iter().next().map(Move::Place), Margin::MIN),
            };
            return Ok(());
        }
    }
    let (mut ranking, estimate) =
        rank(deep, board, moves, first.or(deep.table.get(Key::of(board)).best))?;

    // Margins are even, so each question is put at an odd number between two of them.
    let rounded = (estimate + Discs::SCALE).div_euclid(2 * Discs::SCALE) * 2;
    let mut guess = hunch.map_or(rounded, |margin| margin.get().into());
    let (floor, ceiling) = if is_sign_enough { (-2, 2) } else { (-66, 64) };
    let (mut low, mut stretch, mut left) = (floor, Stretch::WHOLE, moves.len());
    while let Some((square, _)) = ranking.pop() {
        let mv = Move::Place(square);
        let (next, mut high) = (board.after(mv), ceiling);
        while low < high {
            let alpha = (guess - 1).clamp(low + 1, high - 1);
            // A move that may be the best is asked about twice, and each time is a large part.
            let is_favourite = answer.best.is_none_or(|best| best == mv);
            let part = stretch.take(if is_favourite { 5 } else { left + 1 });
            guess = -deep.search(next, -alpha - 1, part.expecting_cut(guess <= alpha))?;
            if guess > alpha {
                low = guess;
                (answer.best, answer.low) = (Some(mv), Margin::saturating(low));
            } else {
                high = guess;
            }
            if *answer.best.get_or_insert(mv) == mv {
                answer.best_high =
                    Margin::saturating(if high < ceiling { high } else { 64 }).max(answer.low);
            }
        }
        (guess, left) = (low, left - 1);
    }
    if low < ceiling {
        answer.high = Margin::saturating(low);
        answer.best_high = answer.high;
    }
    Ok(())
}

/// The moves by a search of the patterns but with `first` first, and the best one's value in
/// [`Discs`] steps.
fn rank(
    deep: &mut Deep<impl Backend, impl Slot>,
    board: Board,
    moves: Squares,
    first: Option<Square>,
) -> Result<(Ranking, i32), Stopped> {
    let (backend, at) = (deep.backend(), Indexed::new(board));
    let depth = (board.empties().len().saturating_sub(10) / 2).min(DEEPEST_LOOKAHEAD);
    let mut glances = backend.enter(
        #[inline(always)]
        || deep.lookahead.ranked(&at, moves),
    );
    let (mut ranking, mut best) = (Ranking::new(), -INFINITY);
    while let Some((square, _)) = glances.pop() {
        deep.watch.check_now(deep.effort())?;
        let value = backend.enter(
            #[inline(always)]
            || deep.lookahead.value_of(&at, square, depth, (best - 4 * Discs::SCALE, INFINITY)),
        );
        ranking.push(square, if first == Some(square) { INFINITY } else { value });
        best = best.max(value);
    }
    Ok((ranking, best))
}
