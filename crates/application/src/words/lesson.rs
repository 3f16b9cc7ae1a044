//! The words of the lesson.

use super::language::{Language, phrases};

phrases! {
    pub(crate),
    lesson_offer: "New to Reversi? Take a short lesson", "第一次下黑白棋？先上一节入门课";
    take_lesson: "Take the lesson", "上入门课";
    step_of(number, count): "Lesson: {number} of {count}", "入门课：第 {number} 步，共 {count} 步";
    try_again: "Try again", "再试一次";
    play_a_game: "Play a game", "开始对局";

    trap_title: "Trap and turn", "夹住就翻转";
    trap_task:
        "You are Black. Place a disc so that a white one lies between it and another of yours. \
         The dots show where you can.",
        "你执黑。落子时，要让白子夹在这枚棋子和你的另一枚棋子之间。\
         圆点标出了可以落子的位置。";
    trap_right: "The trapped disc is now yours. Every move must turn at least one.",
        "被夹住的棋子归你了。每一步都必须至少翻转一枚棋子。";

    directions_title: "Every direction at once", "各个方向同时翻转";
    directions_task:
        "A move turns each line that it traps: across, down and along the diagonals. Find the \
         move that turns three discs.",
        "横、竖、斜，凡是被夹住的都会翻转。请找出能翻转三枚棋子的一步。";
    directions_right: "Three lines with one disc.", "一步翻转了三个方向。";
    directions_wrong: "That traps fewer. Look for a square where three lines meet.",
        "这样夹住的不够多。找找三条线交会的格子。";

    passing_title: "Passing", "跳过";
    passing_task: "A side that can turn nothing must pass. Make a move, and see what White can do.",
        "无子可翻的一方必须跳过。下一步，看看白方还能做什么。";
    move_again: "White had no move and passed, so it is your move again.",
        "白方无棋可下，跳过了一手，又轮到你了。";
    passing_right: "Now neither side can move, so the game is over. The one with more discs wins.",
        "现在双方都无棋可下，对局结束，棋子多的一方获胜。";

    corners_title: "Corners", "角";
    corners_task: "One move here gives you a disc that White can never turn. Find it.",
        "这里有一步棋，落下的棋子白方永远翻不动。请找出来。";
    corners_right:
        "Nothing can get behind a corner. It is yours for good, and so are the discs that you \
         build out from it along the edges.",
        "角上的棋子无法被夹住，永远属于你。从角沿着边连出去的棋子也是如此。";
    corners_wrong: "White could still trap that disc. Which square has nothing behind it?",
        "这枚棋子仍可能被夹住。哪个格子的背后没有空间？";

    beside_title: "Beside the corners", "角的旁边";
    beside_task:
        "White lost that corner by playing next to it. Four of your moves here make the same \
         mistake. Find one that does not.",
        "白方刚才丢角，是因为下在了角的旁边。这里有四步棋会犯同样的错，请避开它们。";
    beside_right:
        "Safe. While a corner is empty, be wary of the three squares around it, and most of all \
         the one on the diagonal.",
        "安全。角还空着时，要当心它周围的三格，尤其是斜线上的那一格。";
    beside_wrong: "Your disc is White's stepping stone to the corner.",
        "你的棋子成了白方占角的跳板。";

    fewer_title: "Fewer can be better", "子少反而好";
    fewer_task:
        "You have one disc and White has 59. But you have moves, and White has none. Play to \
         the end.",
        "你只有 1 枚棋子，白方有 59 枚。但你有棋可下，白方却没有。请下到终局。";
    fewer_right:
        "You win 40–24. Only the last count matters. Until then, having few discs leaves you many moves and your opponent few.",
        "你以 40–24 获胜。只有终局的子数才算数。在那之前，子少往往让你的选择更多，对手的选择更少。";
}
