//! Writing a game under a name that the user has given.

use std::fs;
use std::path::Path;

use outflank_application::Action;
use outflank_application::action::Saved;
use outflank_application::settings::SaveFormat;
use outflank_library::Cause;
use outflank_records::Format;
use outflank_system::Saving;
use outflank_tests::game;

const TWO_GAMES: &str = "f5d6\nd3c3\n";

fn save(moves: &str, path: &Path, opened: &[&Path]) -> Result<Saved, Cause> {
    let opened = opened.iter().map(|&path| path.into()).collect();
    let saving = Saving { record: game(moves).into(), format: SaveFormat::Ggf, opened };
    let Action::Saved(_, saved) = saving.save(path.into()) else { panic!() };
    saved
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn each_format_s_extension_names_it() {
    for format in SaveFormat::ALL {
        let name = format!("game.{}", format.extension());
        assert_eq!(Format::of_path(name.as_ref()), Some(format.into()));
    }
}

#[test]
fn a_typed_extension_decides_and_an_added_one_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("other.ggf"), "d3").unwrap();
    ["game.TXT", "bare", "other"]
        .into_iter()
        .for_each(|name| drop(save("f5", &path(name), &[]).unwrap()));
    assert_eq!([read(path("game.TXT")), read(path("other.ggf"))], ["f5\n", "d3"]);
    assert!(["bare.ggf", "other"].iter().all(|name| read(path(name)).contains("GM[Othello]")));
}

#[test]
fn a_read_only_file_is_refused_and_not_copied() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    fs::write(&path, TWO_GAMES).unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(save("f5", &path, &[]), Err(Cause::ReadOnly));
    assert!(read(path) == TWO_GAMES && fs::read_dir(&folder).unwrap().count() == 1);
}

#[test]
fn the_old_file_is_kept_if_it_held_several_games_or_was_opened_and_held_more() {
    let unreadable = format!("(;GM[2]{}", "(;B[fe]".repeat(2_000));
    for (name, text, was_opened, is_kept) in [
        ("game.sgf", unreadable.as_str(), false, true),
        ("game.txt", "milk and eggs", false, false),
        ("game.txt", TWO_GAMES, false, true),
        ("game.txt", "d3", false, false),
        ("game.txt", "d3", true, true),
        ("game.txt", "f5", true, false),
        ("game.sgf", "(;GM[2];B[fe](;W[df])(;W[ff]))", true, true),
        ("game.pgn", "1. f5 {the usual} d6", true, true),
        ("game.txt", "[Black \"Ada\"]\n1. f5 d6", true, true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (path, same) = (folder.path().join(name), folder.path().join(".").join(name));
        fs::write(&path, text).unwrap();
        let original =
            save("f5d6", &same, &Vec::from_iter(was_opened.then_some(&*path))).unwrap().original;
        assert_eq!(original.map(read).as_deref(), is_kept.then_some(text));
        let saved = outflank_records::open(&path).unwrap().games;
        assert!(matches!(&saved[..], [Ok(record)] if record.game == game("f5d6")));
    }
}

#[cfg(unix)]
#[test]
fn the_copy_of_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    fs::write(&path, TWO_GAMES).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    let copy = save("f5", &path, &[]).unwrap().original.unwrap();
    assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
