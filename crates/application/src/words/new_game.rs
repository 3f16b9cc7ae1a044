//! The words of the dialog that sets up a game.

use outflank_core::Level;

use super::language::{Language, phrases};

phrases! {
    pub(crate),
    new_game: "New game", "新对局";
    start_game: "Start", "开始";
    more_options: "More options", "更多选项";
    side_title: "Your side", "你的一方";
    play_black: "Play Black", "执黑先行";
    play_white: "Play White", "执白后行";
    two_humans: "Two players", "双人对战";
    about_two_humans: "Take turns with a friend on this device.", "和朋友在这台设备上轮流落子。";
    watch: "Watch the engine", "观看引擎对战";
    engine_title: "Engine", "引擎";
    level_title: "Level", "等级";
    opponent_title: "Opponent", "对手";
    match_me: "Match me", "自适应难度";
    choose_level: "Choose a level", "自选等级";
    fixed_strength: "Fixed strength", "固定棋力";
    about_match_me: "The level follows your results, until you win about half of your games.",
        "等级随你的胜负调整，直到你大约能赢一半的对局。";
    next_level(level): "Match me: your next game is at level {level}.",
        "自适应难度：下一局是 {level} 级。";
    does_not_count: "Only whole games without help change your level.",
        "只有不借助外力的完整对局才会改变你的等级。";
    at_level(engine, level): "{engine}, level {level}", "{engine} {level} 级";
    thinking_time: "Thinking time", "思考时间";
    usual_thought: "About 1 s", "约 1 秒";
    whole_seconds(seconds): "{seconds} s", "{seconds} 秒";
    clock_title: "Clock", "计时";
    no_limit: "No limit", "不限时";
    minute_limit: "60 seconds a move", "每步 60 秒";
    game_limit: "Minutes a game", "整局限时";
    minutes_each: "Minutes each", "每方分钟数";
    increment: "Added seconds", "每步加秒";

    strong: "Strong", "强力";
    about_strong: "Has learnt from its own games alone. From level 8 it solves the ending.",
        "只从自我对局中学会下棋，从 8 级起会算清残局。";
    classic: "Classic", "经典";
    about_classic: "Knows only the rules, and judges a move by playing random games.",
        "只懂规则，靠随机对局来判断每一步的好坏。";
    textbook(iterations): "Textbook {iterations}", "教科书 {iterations}";
    about_textbook_100: "100 iterations, with random games cut short at ten moves.",
        "100 次迭代，随机对局只下十步。";
    about_textbook_1000: "1,000 iterations of plain UCT, with whole random games.",
        "1,000 次标准 UCT 迭代，随机对局下到终局。";
    will_not_count: "Such a game does not count for Match me.", "这样的对局不计入自适应难度。";
}

impl Language {
    /// A few words on whom the strong engine suits at a level.
    pub(crate) fn suits(self, level: Level) -> String {
        let number = if level < Level::MIN { 0 } else { level.round().number() };
        let [english, chinese] = LEVELS[usize::from(number)];
        self.pick(english, chinese).into()
    }
}

const LEVELS: [[&str; 2]; 11] = [
    ["For a young child: it gives some moves away", "适合小朋友：会故意让几步"],
    ["For a first game", "适合第一次下棋"],
    ["For someone who has played a few games", "适合下过几局的新手"],
    ["For a casual player who goes for the corners", "适合懂得抢角的休闲玩家"],
    ["For a regular who keeps their discs few", "适合懂得少翻子的爱好者"],
    ["For a club player", "适合俱乐部棋手"],
    ["For a strong club player", "适合俱乐部高手"],
    ["For a tournament player", "适合比赛选手"],
    ["For a master: it plays the ending perfectly", "适合大师：残局不会出错"],
    ["For a champion", "适合冠军级棋手"],
    ["For analysis: its full strength", "适合分析：全力以赴"],
];
