//! The solver's passes within a budget: margins that are more and more sure, then a proof of who
//! wins, then a proof of the margin.

use super::beliefs::{Belief, Beliefs};
use crate::solve::{Answer, Confidence, Question};
use crate::{Goal, Margin, Move, Node, Search};

/// A move that is believed to be more discs than this behind the best gets no surer guess, and waits
/// for its proof. So the time goes to the choice between the good ones.
const CONTENTION: i8 = 4;

/// One pass, which is shown the tree and the beliefs as they stand.
pub trait Ask<P>: FnMut(Question, &Search<P>, &Beliefs) -> Answer {}

impl<P, F: FnMut(Question, &Search<P>, &Beliefs) -> Answer> Ask<P> for F {}

/// Asks `first` about the root and then ever harder questions, until it is proven or a pass is
/// stopped. Proofs go into `search`. If the last question `is_affordable`, only the guesses that
/// hasten it come before.
///
/// Returns what is believed, which is nothing unless the first pass was whole.
pub fn climb<P: AsRef<[Node]> + AsMut<[Node]>>(
    search: &mut Search<P>,
    goal: Goal,
    first: Question,
    is_affordable: bool,
    mut ask: impl Ask<P>,
) -> Beliefs {
    let (mut beliefs, mut rung) = (Beliefs::NONE, Some(first));
    while let Some(question) = rung {
        let is_open = match goal {
            Goal::Analysis => ask_of_each_move(search, &mut beliefs, question, &mut ask),
            _ => ask_of_root(search, &mut beliefs, question, &mut ask),
        };
        let confidence = match question.confidence.higher() {
            Some(higher) if !is_affordable => higher,
            _ => question.next_toward_proof(),
        };
        let is_sign_enough = confidence == Confidence::PROVEN
            && question.confidence < confidence
            && !is_affordable
            && goal != Goal::Analysis;
        rung = is_open.then_some(Question { confidence, is_sign_enough, ..question });
    }
    beliefs
}

/// Says whether the pass was whole and left something to prove.
fn ask_of_root<P: AsRef<[Node]> + AsMut<[Node]>>(
    search: &mut Search<P>,
    beliefs: &mut Beliefs,
    question: Question,
    ask: &mut impl Ask<P>,
) -> bool {
    let first = beliefs.best().and_then(|(mv, _)| mv.square());
    let hunch = beliefs.best().map(|(_, belief)| belief.margin);
    let answer = ask(Question { first, hunch, ..question }, search, beliefs);
    beliefs.revise(answer);
    let is_proof = answer.confidence == Confidence::PROVEN;
    for mv in question.board.turn().moves().filter(|_| is_proof) {
        let is_best = Some(mv) == answer.best;
        search.prove(
            mv,
            if is_best { answer.low..=answer.best_high } else { Margin::MIN..=answer.high },
        );
    }
    answer.is_whole && !(is_proof && answer.low == answer.high)
}

/// Says the same. The first pass is believed only as a whole, so that no move is left without a
/// value to compare. Later ones take the best moves first.
fn ask_of_each_move<P: AsRef<[Node]> + AsMut<[Node]>>(
    search: &mut Search<P>,
    beliefs: &mut Beliefs,
    question: Question,
    ask: &mut impl Ask<P>,
) -> bool {
    let mut revised = *beliefs;
    while let Some(mv) = next_to_ask(&revised, question) {
        let known = revised.about(mv);
        let hunch = known.map(|belief| -belief.margin);
        let board = question.board.after(mv);
        let reply = ask(Question { board, hunch, ..question }, search, beliefs);
        if !reply.is_whole {
            return false;
        } else if reply.confidence == Confidence::PROVEN {
            search.prove(mv, -reply.low..=-reply.low);
        }
        revised.set(mv, Belief { margin: -reply.low, confidence: reply.confidence });
        if known.is_some() {
            *beliefs = revised;
        }
    }
    *beliefs = revised;
    !search.is_solved()
}

fn next_to_ask(beliefs: &Beliefs, Question { board, confidence, .. }: Question) -> Option<Move> {
    let best =
        beliefs.best().map(|(_, best)| best.margin).filter(|_| confidence < Confidence::PROVEN);
    let floor = best.map_or(i8::MIN, |best| best.get() - CONTENTION);
    let is_open = |own: Belief| own.confidence < confidence && own.margin.get() >= floor;
    let open = board.turn().moves().filter(|&mv| beliefs.about(mv).is_none_or(is_open));
    open.min_by_key(|&mv| beliefs.about(mv).map(|own| -own.margin))
}
