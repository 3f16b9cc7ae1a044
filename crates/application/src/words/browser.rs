//! The words that only the web app has.

use super::help::KeyRow;
use super::language::{Language, phrases};

phrases! {
    pub(crate),
    screens_label: "Screens", "页面";
    more_actions: "More", "更多";
    lead_by_move: "Who leads after each move", "每一手之后的形势";
    progress_label: "Progress of the work", "完成进度";
    symbols_label: "The symbols on this screen", "本页的图标";
    keys_label: "With a keyboard", "使用键盘";

    downloading(percent): "Downloading the full engine: {percent}%", "正在下载完整引擎：{percent}%";
    download_broke: "The engine's download broke off. It will be tried again.",
        "引擎下载中断，稍后会自动重试。";
    update_ready: "A new version of Outflank is ready.", "Outflank 的新版本已就绪。";
    update_now: "Update", "更新";

    storage_refused:
        "This browser does not let Outflank store anything. Export what you want to keep, since \
         it will be gone when this tab closes.",
        "此浏览器不允许 Outflank 保存数据。关闭本标签页后内容就会丢失，请先导出要保留的棋谱。";
    storage_full:
        "There is no room to store your latest changes. Free some space or export your games \
         before you close this tab.",
        "存储空间已满，最近的改动无法保存。关闭本标签页之前，请先腾出空间或导出棋谱。";
    storage_too_new:
        "A later Outflank has stored your games here. They are left as they are, and nothing is \
         stored until this page is updated.",
        "这里的棋谱是更新版本的 Outflank 保存的，将保持原样。本页面更新之前不会保存任何改动。";
    files_not_stored: "There is no room to store those files, so they last until this tab closes.",
        "没有空间保存这些文件，它们只保留到本标签页关闭。";
    may_be_cleared:
        "Your games are only in this browser, which may clear them if space runs short or you \
         stay away. Install the app, or export them now and then.",
        "棋谱只保存在此浏览器中，空间不足或长期不用时可能被清除。建议安装本应用，或定期导出。";

    displaced_title: "Outflank is open in another tab", "Outflank 已在另一个标签页中打开";
    about_displaced: "Your games and settings have moved there.", "你的棋谱和设置已转到那里。";
    use_here: "Use it here", "在这里继续";
    crashed_title: "Outflank has stopped", "Outflank 出错了";
    about_crashed: "It will open again where you were.", "重新打开后会回到刚才的位置。";
    open_again: "Open it again", "重新打开";

    paste_here: "Paste a game or a link here", "请在这里粘贴棋谱或链接";
    copy_this: "Copy this text", "请复制这段文字";
    link_copied: "The link is copied.", "链接已复制。";
}

/// A browser keeps many of the desktop's keys for itself.
pub const KEYS: &[KeyRow] = &[
    (
        "Tab",
        "Go from control to control. A button's tooltip has its key",
        "在控件之间移动。按钮的提示中有它的快捷键",
    ),
    (
        "← ↑ ↓ →",
        "On the board, choose a square. Elsewhere, step through the moves",
        "在棋盘上选择格子，在别处前后移动",
    ),
    ("a–h 1–8", "Type a square", "输入格子的坐标"),
    ("L", "Next legal move", "下一个可下的位置"),
    ("Enter", "Place a disc", "落子"),
    ("Ctrl+C Ctrl+V", "Copy, paste", "复制，粘贴"),
    ("Esc", "Close a dialog", "关闭对话框"),
];
