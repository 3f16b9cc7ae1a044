use outflank_core::ByColor;

use super::{DisplayWords, Words};

pub const WORDS: Words = Words {
    name: "中文",
    colors: ByColor { black: "黑方", white: "白方" },
    light: "浅色",
    dark: "深色",
    help: "帮助",
    close: "关闭",
    cancel: "取消",
    how_to_play: "玩法",
    rules: "落子时，要用这枚棋子和己方的另一枚棋子夹住对方的一排棋子，被夹住的棋子会翻成己方的颜色。\
            无子可夹时必须跳过。双方都无棋可下时，棋子多的一方获胜。",
    keys: &[
        ("方向键，或 a–h 和 1–8", "选择格子"),
        ("Tab", "下一个可下的位置"),
        ("回车或空格", "落子或确认"),
        ("Ctrl+Z，Ctrl+Y", "悔棋，重做"),
        ("Ctrl+I", "提示"),
        ("Ctrl+N，Ctrl+R", "新对局，重新开始"),
        ("Ctrl+L，Ctrl+T", "语言，浅色或深色"),
        ("F1，Esc，Ctrl+Q", "帮助，关闭对话框，退出"),
    ],

    new_game: "新对局",
    start: "开始",
    players: "对局方式",
    play_black: "执黑先行",
    play_white: "执白后行",
    two_humans: "双人对战",
    watch: "观看引擎对战",
    engine: "引擎",
    strong: ("强力", "从数百万盘自我对局中学会下棋，能算清残局时绝不出错。"),
    classic: ("经典", "只懂规则，靠随机对局来判断每一步的好坏。"),
    textbook_100: ("教科书 100", "100 次迭代，随机对局只下十步。"),
    textbook_1000: ("教科书 1000", "1,000 次标准 UCT 迭代，随机对局下到终局。"),
    level: "等级",
    about_levels: "1 级适合第一次下棋的人，每一级都比前一级更强。",
    at_level: |engine, level| format!("{engine} {level} 级"),
    thinking_time: "思考时间",
    usual_thought: "约 1 秒",
    whole_seconds: |seconds| format!("{seconds} 秒"),
    clock: "计时",
    no_limit: "不限时",
    minute_limit: "每步 60 秒，超时判负",

    you: "你",
    seconds: |seconds| format!("{seconds:.1} 秒"),
    times: |last, total| format!("上一步 {last} · 总计 {total}"),
    your_move: |color| format!("轮到你了（{color}）"),
    to_move: |color| format!("轮到{color}"),
    thinking: |color| format!("{color}正在思考…"),
    paused: "已暂停",
    must_pass: |color| format!("{color}无棋可下，必须跳过"),
    passed: |color| format!("{color}无棋可下，跳过了一手。"),
    pass: "跳过",
    no_moves_yet: "还没有落子。\n圆点标出了可以下的位置。",
    finding_hint: "正在寻找好棋…",
    hinted: |square| format!("提示：{square}"),
    undo: "悔棋",
    redo: "重做",
    hint: "提示",
    pause: "暂停",
    resume: "继续",
    restart: "重新开始",

    you_win: "你赢了！",
    wins: |color| format!("{color}获胜"),
    draw: "和棋",
    lost_on_time: |color| format!("{color}有一步超过了 60 秒。"),
    scored: |score| format!("计入空格后，比分为 {score}。"),
    see_board: "查看棋盘",
    play_again: "再来一局",

    occupied: "这个格子已有棋子。",
    turns_nothing: "每一步必须至少翻转一枚棋子。",
    game_over: "对局已结束。",
    not_your_turn: "还没轮到你。",
    nothing_to_undo: "没有可以悔的棋。",
    nothing_to_redo: "没有可以重做的棋。",
    engine_failed: |cause| format!("引擎无法思考：{cause}"),
    set_aside: |path| format!("有一个存档已损坏或版本过新，已另存为 {path}"),
    in_use: "Outflank 已在另一个窗口中打开，本窗口的内容不会保存。",
    cannot_save: |cause| format!("无法保存对局和设置：{cause}"),
    cannot_open_window: |cause| {
        format!(
            "Outflank 无法打开窗口：{cause}\n\
             要在终端里下棋，请运行：outflank play\n\
             在源码目录中则运行：cargo run --release --bin outflank -- play"
        )
    },
    display: DisplayWords {
        none: "没有显示器（DISPLAY 和 WAYLAND_DISPLAY 均未设置）",
        silent: |cause| format!("显示器没有响应（{cause}）"),
        missing_library: |name| format!("缺少系统库；在 Debian 上请安装 {name}"),
    },
};
