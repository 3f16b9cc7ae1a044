//! The steps of a classic descent, whoever chooses among the children.

use super::batch::Leaf;
use super::node::Node;
use super::tree::Tree;
use crate::kernel::Backend;
use crate::{Turn, Verdict};

/// Adds the node at `index` to the leaf's path, and says whether there is room for another.
#[inline(always)]
pub fn enter<P: AsRef<[Node]> + AsMut<[Node]>>(
    tree: &mut Tree<P>,
    leaf: &mut Leaf,
    index: usize,
) -> bool {
    let node = tree.node_mut(index);
    node.pending = node.pending.saturating_add(1);
    leaf.enter(index)
}

/// Enters the node at `index`, and says whether the descent goes on to one of its children. A node
/// gets them on its second try.
#[inline(always)]
pub fn open<P: AsRef<[Node]> + AsMut<[Node]>>(
    backend: impl Backend,
    tree: &mut Tree<P>,
    leaf: &mut Leaf,
    index: usize,
) -> bool {
    let is_untried = tree.node(index).tries() == 0;
    let can_go_on = enter(tree, leaf, index);
    if can_go_on && !tree.node(index).children.is_empty() {
        return true;
    }
    let turn = backend.turn(leaf.board);
    if let Turn::Over(margin) = turn {
        leaf.verdict = Some(Verdict::Exact(margin));
    }
    !is_untried && can_go_on && tree.expand(index, turn)
}

/// Plays the move of one of the `parent`'s children on the leaf's board, and gives its node.
#[inline(always)]
pub fn follow<P: AsRef<[Node]>>(
    backend: impl Backend,
    tree: &Tree<P>,
    leaf: &mut Leaf,
    parent: usize,
    choice: usize,
) -> usize {
    let index = tree.node(parent).children.first() + choice;
    leaf.board = backend.play(leaf.board, tree.node(index).mv());
    index
}
