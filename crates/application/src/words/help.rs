//! The help: what each screen is for, and its keys.

use super::language::{Language, phrases};

phrases! {
    pub(crate),
    help: "Help", "帮助";
    help_on(screen): "Help: {screen}", "帮助：{screen}";
    keys_here: "On this screen", "本页的按键";
    keys_everywhere: "Everywhere", "通用按键";
    rules:
        "Place a disc so that it traps a line of the other colour against one of your own. The \
         trapped discs turn over. If you cannot trap any, you pass. When neither side can move, \
         the one with more discs wins.",
        "落子时，要用这枚棋子和己方的另一枚棋子夹住对方的一排棋子，被夹住的棋子会翻成己方的颜色。\
         无子可夹时必须跳过。双方都无棋可下时，棋子多的一方获胜。";
    help_with_study:
        "Go through a game, add variations and notes, and have the engine review it. Open or paste any \
         game to study it.",
        "逐手查看一盘棋，添加变化和注释，或让引擎复盘。打开或粘贴任何棋谱都可以研究。";
    help_with_openings:
        "See which moves are sound and what people play, build a repertoire, and drill it.",
        "查看哪些着法可靠、人们怎么下，建立自己的开局并反复练习。";
    help_with_games: "Every game that you have played, and how your strength has changed.",
        "这里有你下过的每一盘棋，以及棋力的变化。";
    help_with_search:
        "Each iteration selects a path down the tree, adds one move, plays a random game from \
         there, and backs the result up. Selection follows the highest sum of a move's mean result \
         and a bonus for having had few visits. The board shows the visits; click a square to \
         search from there.",
        "每次迭代先沿搜索树选出一条路径，扩展一步新棋，从那里随机下完一局，再把结果回传。\
         选择时比较的是每步棋的平均结果加上探索项，访问越少，探索项越大。\
         棋盘上的数字是访问次数，点击格子即可从那里开始搜索。";
    help_with_summary:
        "The bars show who would have won from each move on, had both sides then played their best. \
         The numbered moves changed that most.",
        "柱形表示从每一手起，双方都下出最佳时谁会赢、赢多少。标了数字的几手对形势影响最大。";
    help_with_practice: "A course, puzzles that suit your rating, and your own mistakes to try again.",
        "学习教程，做适合自己水平的题，或者重做自己的错着。";
}

/// Keys with a space between them, and what they do, in English and in Chinese.
pub type KeyRow = (&'static str, &'static str, &'static str);

impl Language {
    pub(crate) fn meaning_of(self, &(_, english, chinese): &KeyRow) -> String {
        self.pick(english, chinese).into()
    }
}

pub const EVERYWHERE: &[KeyRow] = &[
    ("F6", "Go from button to button", "在按钮之间移动"),
    ("Ctrl+1–6", "Go to a tab", "切换页面"),
    ("Ctrl+N", "New game", "新对局"),
    ("Ctrl+O Ctrl+S", "Open, save", "打开，保存"),
    ("Ctrl+C Ctrl+V", "Copy, paste", "复制，粘贴"),
    ("Ctrl+,", "Settings", "设置"),
    ("Ctrl+L Ctrl+T", "Language, theme", "语言，主题"),
    ("F1 F2", "Help, the lesson", "帮助，入门课"),
    ("Esc", "Close a dialog", "关闭对话框"),
    ("Ctrl+Q", "Quit", "退出"),
];

const ARROWS: KeyRow = ("← ↑ ↓ →", "Choose a square", "选择格子");
const SQUARE: KeyRow = ("a–h 1–8", "Type a square", "输入格子的坐标");
const LEGAL_MOVE: KeyRow = ("Tab", "Next legal move", "下一个可下的位置");
const PLACE: KeyRow = ("Enter", "Place a disc", "落子");
const VIEWPOINT: KeyRow = ("T M N", "Turn, mirror, number the moves", "旋转，镜像，显示手数");
const ANSWER: KeyRow = ("Ctrl+I", "Show the answer", "显示答案");
const LEAVE: KeyRow = ("Esc", "Leave", "离开");

pub const PLAY: &[KeyRow] = &[
    ARROWS,
    SQUARE,
    LEGAL_MOVE,
    PLACE,
    ("Ctrl+Z Ctrl+Y", "Undo, redo", "悔棋，重做"),
    ("Ctrl+I Ctrl+A", "Hint, analyse", "提示，分析"),
    ("Ctrl+E", "Review", "复盘"),
    ("Ctrl+R Ctrl+U", "Restart, resign", "重新开始，认输"),
    VIEWPOINT,
];

pub const STUDY: &[KeyRow] = &[
    ("← → Home End", "Step through the line", "前后移动"),
    ("↑ ↓ Esc", "Other variations, the game", "切换变化，回到棋谱"),
    ("PgUp PgDn", "Previous or next mistake", "上一个或下一个错着"),
    ("a–h 1–8 Enter", "Try a move", "试下"),
    ("W R X", "Note, arrow, mark", "注释，箭头，标记"),
    ("P Delete", "Promote or delete a line", "提升或删除变化"),
    ("Ctrl+Z Ctrl+Y", "Undo, redo", "撤销，重做"),
    ("I", "Players, event and date", "棋手、赛事和日期"),
    ("Ctrl+A Ctrl+E", "Analyse, review", "分析，复盘"),
    ("Ctrl+G Ctrl+B", "The played or the better line", "实战或更好的变化"),
    ("Ctrl+P Ctrl+K", "Play on, add to My games", "续下，加入我的棋谱"),
    ("Ctrl+M", "Study the current game", "研究当前对局"),
    VIEWPOINT,
];

pub const OPENINGS: &[KeyRow] = &[
    ("↑ ↓ Enter", "Choose from the list", "在列表中选择"),
    ("← → Home End", "Step through the line", "前后移动"),
    ("Tab", "Next page", "下一页"),
    ("Ctrl+F", "Find an opening or a player", "查找开局或棋手"),
    ("O Y Ctrl+M", "By colour, years, or my games", "按黑白、年份或我的棋谱筛选"),
    ("S", "Change my side", "换边"),
    ("Ctrl+K Ctrl+Z", "Add or cut a line, undo", "加入或移出变化，撤销"),
    ("Ctrl+D", "Drill this opening", "练习此开局"),
    ("Ctrl+Shift+D", "Drill the repertoire", "练习我的开局"),
    VIEWPOINT,
];

pub const DRILL: &[KeyRow] = &[ARROWS, SQUARE, LEGAL_MOVE, PLACE, ANSWER, VIEWPOINT, LEAVE];

pub const GAMES: &[KeyRow] = &[
    ("↑ ↓ Enter", "Choose a game and open it", "选择并打开棋谱"),
    ("Tab", "Games or progress", "棋谱或进步曲线"),
    ("Ctrl+F", "Find a game", "查找棋谱"),
    ("Ctrl+E", "Review all in the list", "复盘列表中的全部棋谱"),
    ("Ctrl+P", "Continue it", "续下"),
    ("Ctrl+K", "Say which side was yours", "指定我的一方"),
    ("Delete Ctrl+Z", "Delete it, bring it back", "删除，恢复"),
];

pub const PRACTICE: &[KeyRow] = &[
    ("↑ ↓", "Choose what to practise", "选择练习"),
    ("← →", "Another theme, or number of empty squares", "更换主题，或增减残局题的空格"),
    ("Enter", "Begin", "开始"),
];

pub const COURSE: &[KeyRow] =
    &[("↑ ↓ ← →", "Choose a chapter", "选择章节"), ("Enter", "Begin", "开始"), LEAVE];

pub const SUMMARY: &[KeyRow] = &[("Enter", "Go on", "继续"), LEAVE];

pub const PROBLEMS: &[KeyRow] = &[
    ("← ↑ ↓ →", "Choose a problem", "选择题目"),
    ("PgUp PgDn", "Turn the page", "翻页"),
    ("Enter", "Begin", "开始"),
    LEAVE,
];

pub const PUZZLE: &[KeyRow] = &[
    ARROWS,
    SQUARE,
    LEGAL_MOVE,
    PLACE,
    ("Ctrl+Z", "Try again", "再试一次"),
    ANSWER,
    ("PgDn", "Next puzzle", "下一题"),
    ("Ctrl+E", "Study the position", "研究这个局面"),
    LEAVE,
];

pub const LESSON: &[KeyRow] =
    &[ARROWS, SQUARE, LEGAL_MOVE, ("Enter", "Place a disc, or go on", "落子或继续"), LEAVE];

pub const SEARCH: &[KeyRow] = &[
    ("Ctrl+P", "Run or pause", "运行或暂停"),
    ("S", "Change the speed", "切换速度"),
    ("Enter", "One phase", "执行一个阶段"),
    ("1 2 3", "10, 100 or 1,000 iterations", "迭代 10、100 或 1,000 次"),
    ("↓ ↑", "Open the favourite, go back up", "展开首选着法，返回上层"),
    ("a–h 1–8 Enter", "Search from another move", "从另一步棋开始搜索"),
    ("Tab", "Next page", "下一页"),
    ("Ctrl+R", "Begin again", "重置"),
    ("Ctrl+Z", "Move back", "退回一手"),
    ("Ctrl+E", "Export", "导出"),
];
