//! The words of a game in progress.

use outflank_core::{Color, IllegalMove, Move, Refused};

use super::language::{Language, phrases};

phrases! {
    pub(crate),
    black: "Black", "黑方";
    white: "White", "白方";
    you: "You", "你";
    milliseconds(count): "{count} ms", "{count} 毫秒";
    seconds(seconds): "{seconds:.1} s", "{seconds:.1} 秒";
    times(last, total): "Last move {last} · Total {total}", "上一步 {last} · 总计 {total}";
    your_move(color): "Your move, as {color}", "轮到你了（{color}）";
    to_move(color): "{color} to move", "轮到{color}";
    thinking(color): "{color} is thinking…", "{color}正在思考…";
    paused: "Paused", "已暂停";
    must_pass(color): "{color} has no move and must pass", "{color}无棋可下，必须跳过";
    is_passing(color): "{color} passes", "{color}跳过";
    passed(color): "{color} had no move and passed.", "{color}无棋可下，跳过了一手。";
    pass: "pass", "跳过";
    no_moves_yet: "No moves yet", "还没有落子";
    play_on_a_dot: "Choose a dot to place a disc there.", "点击圆点，即可在那里落子。";
    play_anywhere_legal: "Choose a square that traps a disc.", "点击能夹住对方棋子的格子。";
    engine_begins: "The engine makes the first move.", "由引擎先下。";
    finding_hint: "Looking for a good move…", "正在寻找好棋…";
    hinted(square): "Hint: {square}.", "提示：{square}。";
    undo: "Undo", "悔棋";
    redo: "Redo", "重做";
    hint: "Hint", "提示";
    pause: "Pause", "暂停";
    resume: "Resume", "继续";
    restart: "Restart", "重新开始";
    resign: "Resign", "认输";
    resign_title: "Resign this game?", "要认输吗？";
    about_resigning: "It ends now, as a loss.", "对局将立即结束，并记为负。";
    resigning_lowers_level: "It ends now as a loss, so your next opponent may be easier.",
        "对局将立即结束并记为负，下一局的对手可能会弱一些。";
    keep_playing: "Keep playing", "继续下";
    abandon_title: "Give up this game?", "放弃当前对局？";
    about_abandoning: "It cannot be kept in My games, so its moves will be lost.",
        "这盘棋无法存入“我的棋谱”，棋谱将会丢失。";
    abandon: "Give it up", "放弃";
    keep_game: "Keep it", "保留";

    you_win: "You win!", "你赢了！";
    wins(color): "{color} wins", "{color}获胜";
    draw: "A draw", "和棋";
    lost_on_time(color): "{color} took more than 60 seconds over a move.",
        "{color}有一步超过了 60 秒。";
    flag_fell(color): "{color} ran out of time.", "{color}的时间用完了。";
    resigned(color): "{color} resigned.", "{color}认输。";
    scored(score): "Counting the empty squares, the score is {score}.",
        "计入空格后，比分为 {score}。";
    see_board: "See the board", "查看棋盘";
    play_again: "Play again", "再来一局";

    occupied: "That square is taken.", "这个格子已有棋子。";
    turns_nothing: "A move must turn at least one disc.", "每一步必须至少翻转一枚棋子。";
    game_over: "The game is over.", "对局已结束。";
    not_your_turn: "It is not your turn.", "还没轮到你。";
    nothing_to_undo: "There is nothing to undo.", "没有可以悔的棋。";
    nothing_to_redo: "There is nothing to redo.", "没有可以重做的棋。";
    engine_failed(cause): "The engine cannot think: {cause}", "引擎无法思考：{cause}";
    pass_not_forced: "You may pass only when you have no move.", "只有无棋可下时才能跳过。";

    no_longer_counts: "This game does not count.", "本局不计入成绩。";
    consent_title: "Go on with help?", "要借助外力吗？";
    consent_to_hint: "You asked for a hint.", "你请求了提示。";
    consent_to_undo: "You asked to take a move back.", "你请求了悔棋。";
    consent_to_review: "A review shows the best moves of a game that is not over.",
        "对局还没有结束，复盘会给出最佳着法。";
    consent_to_play_on: "Playing on from here tries out moves of a game that is not over.",
        "对局还没有结束，从这里续下相当于试下。";
    consent_to_values: "This shows what the moves in your unfinished game are worth.",
        "这里会显示你未下完的对局中各步棋的好坏。";
    about_consent:
        "With that help, the game no longer counts toward your progress, or your next opponent's level.",
        "借助外力之后，本局就不再计入成绩，也不影响下一局的等级。";
    keep_counting: "Keep it counting", "保留成绩";
    take_the_help: "Take the help", "仍要继续";
}

impl Language {
    /// The name of a side.
    pub fn color(self, color: Color) -> String {
        if color == Color::Black { self.black() } else { self.white() }
    }

    pub(crate) fn move_name(self, mv: Move) -> String {
        mv.square().map_or_else(|| self.pass(), |square| square.to_string())
    }

    pub(crate) fn line(self, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.move_name(mv)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn refusal(self, refused: impl Into<Refused>) -> String {
        match refused.into() {
            Refused::Illegal(IllegalMove::Occupied) => self.occupied(),
            Refused::Illegal(IllegalMove::TurnsNothing) => self.turns_nothing(),
            Refused::Illegal(IllegalMove::PassNotForced) => self.pass_not_forced(),
            Refused::Illegal(IllegalMove::GameOver) => self.game_over(),
            Refused::NothingToUndo => self.nothing_to_undo(),
            Refused::NothingToRedo => self.nothing_to_redo(),
            Refused::NotYourTurn | Refused::StaleTicket => self.not_your_turn(),
        }
    }
}
