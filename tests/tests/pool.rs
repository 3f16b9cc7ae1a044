//! The tree in its pool: growing, compacting, and moving its root.

use std::ops::RangeInclusive;

use outflank_core::{
    Board, Candidate, Classic, Discs, Fixed, Judge, Margin, Move, Node, Policy, Position, Search,
    Strong, Verdict,
};
use outflank_tests::*;
use rand_core::Rng;

const POLICIES: [Policy; 2] = [Policy::Classic(Classic::TUNED), Policy::Strong(Strong::TUNED)];

type Tree = Search<Vec<Node>>;

struct CountsDiscs;

impl Judge for CountsDiscs {
    fn judge(&mut self, board: Board, _rng: &mut impl Rng) -> Verdict {
        Verdict::Estimate(Discs::whole(board.disc_lead()))
    }
}

fn grown(nodes: usize, root: Position, policy: Policy, steps: u64) -> Tree {
    let mut tree = Search::new(vec![Node::EMPTY; nodes], root, policy).unwrap();
    (0..steps).for_each(|step| tree.step(&mut CountsDiscs, &mut rng(step)));
    tree
}

/// A node's depth, and all that it knows.
type Entry = (usize, Move, u32, Option<Fixed>, RangeInclusive<Margin>);

/// Every node below `position`, having checked that each run of siblings is the legal moves.
fn entries<'a>(
    position: Position,
    moves: impl Iterator<Item = Candidate<'a>> + Clone,
    depth: usize,
) -> Vec<Entry> {
    let listed = moves.clone().map(|node| node.mv());
    assert!(listed.clone().count() == 0 || listed.eq(position.turn().moves()), "{position}");
    let with_replies = |node: Candidate<'a>| {
        let below = entries(position.play(node.mv()).unwrap(), node.replies(), depth + 1);
        [(depth, node.mv(), node.visits(), node.value(), node.proven())].into_iter().chain(below)
    };
    moves.flat_map(with_replies).collect()
}

fn all_entries(tree: &Tree) -> Vec<Entry> {
    let all = entries(tree.root(), tree.candidates(), 0);
    assert_eq!(tree.nodes_used(), 1 + all.len(), "every node in use is in the tree");
    all
}

#[test]
fn a_pool_fills_to_its_last_node_and_then_frees_about_a_quarter() {
    for policy in POLICIES {
        let mut tree = grown(200, position(BLACK_BLOCKED), policy, 0);
        let sizes: Vec<_> = (0..600)
            .map(|step| {
                tree.step(&mut CountsDiscs, &mut rng(step));
                1 + all_entries(&tree).len()
            })
            .collect();
        assert_eq!((sizes.iter().max(), tree.capacity()), (Some(&200), 200));
        let compactions: Vec<_> =
            sizes.array_windows().filter(|[before, after]| after < before).collect();
        assert!((3..150).contains(&compactions.len()), "{}", compactions.len());
        assert!(
            compactions.iter().all(|[before, after]| *before > 180 && *after < 170),
            "{compactions:?}"
        );
        // At first so many nodes have one visit each that far more of them go.
        assert!(compactions.last().is_some_and(|[_, after]| *after > 120), "{compactions:?}");
    }
}

#[test]
fn without_compacting_a_full_tree_only_stops_growing() {
    for policy in POLICIES {
        let mut tree = grown(100, Position::START, policy, 0);
        tree.set_compacting(false);
        let mut size = 0;
        for step in 0..300 {
            tree.step(&mut CountsDiscs, &mut rng(step));
            assert!(std::mem::replace(&mut size, tree.nodes_used()) <= tree.nodes_used());
        }
        assert!(size > 90 && tree.iterations() == 300);
    }
}

#[test]
fn a_new_root_keeps_its_subtree_from_up_to_four_plies_down() {
    for (policy, plies) in
        POLICIES.into_iter().flat_map(|policy| (0..=5).map(move |plies| (policy, plies)))
    {
        let mut tree = grown(9_000, position(BLACK_BLOCKED), policy, 700);
        let mut root = tree.root();
        let mut moves: Vec<_> = tree.candidates().collect();
        for _ in 0..plies {
            let next = moves.iter().max_by_key(|node| node.visits()).unwrap();
            root = root.play(next.mv()).unwrap();
            moves = next.replies().collect();
        }
        let subtree = entries(root, moves.into_iter(), 0);
        assert!(subtree.iter().any(|entry| entry.2 > 0));
        tree.set_root(root);
        let fresh = all_entries(&grown(64, root, policy, 0));
        assert_eq!(all_entries(&tree), if plies <= 4 { subtree } else { fresh }, "{plies}");
    }
}

#[test]
fn a_node_gives_back_the_value_that_it_was_judged_at() {
    let root = position(WIDE);
    for mover in [root, root.play(root.turn().moves().next().unwrap()).unwrap()] {
        for node in grown(64, mover, POLICIES[1], 1).candidates() {
            let lead = -mover.play(node.mv()).unwrap().board().disc_lead();
            assert_eq!(node.value(), Some(Discs::whole(lead).into()));
        }
    }
}

#[test]
fn both_policies_prove_short_endings() {
    for (policy, seed) in
        POLICIES.into_iter().flat_map(|policy| (0..12).map(move |seed| (policy, seed)))
    {
        let root = random_game(seed, 5).position();
        for node in grown(2_000, root, policy, 1_000).candidates() {
            assert_eq!(node.exact().map(Margin::get), Some(margin_of(root, node.mv())), "{root}");
        }
    }
}

#[test]
fn a_proof_reaches_the_root_in_the_step_that_finds_it() {
    fn assert_agrees_with_replies(node: Candidate<'_>) {
        let low = node.replies().map(|reply| *reply.proven().start()).max();
        let high = node.replies().map(|reply| *reply.proven().end()).max();
        if let Some((low, high)) = low.zip(high) {
            assert_eq!(node.proven(), -high..=-low);
        }
        node.replies().for_each(assert_agrees_with_replies);
    }
    for policy in POLICIES {
        let mut tree = grown(2_000, random_game(3, 5).position(), policy, 0);
        for step in 0..300 {
            tree.step(&mut CountsDiscs, &mut rng(step));
            tree.candidates().for_each(assert_agrees_with_replies);
        }
        assert!(tree.is_solved());
    }
}
