use std::io::Read;
use std::process::Stdio;

use crate::shop::{Shop, words};

#[test]
fn a_made_name_never_replaces_a_file_that_differs_and_a_given_name_does() {
    let shop = Shop::new();
    for flags in ["--seed a", "--seed a", "--seed b"] {
        shop.ok(&words(&format!("character --name Con {flags}")));
    }
    assert_eq!(shop.list("output"), ["character-con-2.pdf", "character-con.pdf"]);
    shop.write("mine.md", "old");
    shop.ok(&words("shrine -o mine.md"));
    assert!(shop.read("mine.md").starts_with(b"# Shrine to "));
}

#[test]
fn a_user_s_text_cannot_steer_a_file_s_name() {
    let shop = Shop::new();
    shop.ok(&["character", "--name", &format!("../..\\a:b*?.{}", "é".repeat(180)), "--format", "typst"]);
    assert_eq!(shop.list("output"), [format!("character-a-b-{}.typ", "é".repeat(28))]);
}

#[test]
fn split_writes_a_file_each_and_pictures_are_numbered() {
    let shop = Shop::new();
    shop.ok(&words("character --seed a --count 10 --split -o each"));
    let names = shop.list("each");
    assert!(
        names.len() == 10 && names[0].starts_with("01-character-") && names[9].starts_with("10-character-")
    );
    assert_eq!(
        shop.read(&format!("each/{}", names[2])),
        shop.succeeds(&words("character --seed a/3 -o -")).bytes
    );
    shop.ok(&words("party --size 2 --dpi 30 -o pictures/party.png"));
    assert_eq!(shop.list("pictures"), ["party-1.png", "party-2.png"]);
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_line_and_no_file() {
    let shop = Shop::new();
    shop.write("output", "a file in the way");
    let message = shop.fails(&words("character --seed a"), 1);
    assert!(
        message.starts_with("error: cannot make the folder output") && message.lines().count() == 1,
        "{message}"
    );
    assert_eq!(shop.list(""), ["output"]);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let shop = Shop::new();
    let mut child = shop
        .command(&words("character --seed a --count 100000 --format json"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn two_runs_into_one_folder_keep_both_results_whole() {
    let shop = Shop::new();
    let runs = ["a", "b"].map(|seed| {
        shop.command(&words(&format!(
            "character -q --name Ann --seed {seed} --count 50 --split --format json"
        )))
        .spawn()
        .unwrap()
    });
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    let names = shop.list("output");
    assert_eq!(names.len(), 100);
    assert!(names.iter().all(|name| {
        serde_json::from_slice::<serde_json::Value>(&shop.read(&format!("output/{name}"))).is_ok()
    }));
}

#[cfg(unix)]
#[test]
fn an_interrupted_batch_leaves_only_whole_files_and_says_how_many() {
    let shop = Shop::new();
    let child = shop
        .command(&words("character --seed a --count 5000 --split"))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while shop.list("output").len() < 5 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    let (ended, names) = (child.wait_with_output().unwrap(), shop.list("output"));
    let message = String::from_utf8(ended.stderr).unwrap();
    assert!(
        ended.status.code() == Some(1)
            && message.contains(&format!("interrupted. Wrote {} files", names.len())),
        "{message}"
    );
    assert!(
        names.iter().all(|name| shop.read(&format!("output/{name}")).trim_ascii_end().ends_with(b"%%EOF"))
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_earlier_file() {
    let shop = Shop::new();
    shop.write("kept.json", "earlier");
    let line = format!(
        "trap '' XFSZ; ulimit -f 64; '{}' character --seed a --count 500 -o kept.json",
        env!("CARGO_BIN_EXE_barrow")
    );
    let ended =
        std::process::Command::new("sh").args(["-c", &line]).current_dir(shop.path("")).output().unwrap();
    assert!(ended.status.code() == Some(1) && ended.stderr.starts_with(b"error: cannot write kept.json"));
    assert_eq!((shop.list(""), shop.read("kept.json")), (vec!["kept.json".to_owned()], b"earlier".to_vec()));
}

/// Makes the kernel answer as a file system does that has no hard links, and no rename that refuses to replace.
#[cfg(target_os = "linux")]
fn refuse_links_and_careful_renames() -> std::io::Result<()> {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, jt: u8, jf: u8, k: u32| libc::sock_filter { code: code as u16, jt, jf, k };
    let (call, its_flags) = (0, 48);
    let mut steps = [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0, call),
        step(BPF_JMP | BPF_JEQ | BPF_K, 3, 0, libc::SYS_linkat as u32),
        step(BPF_JMP | BPF_JEQ | BPF_K, 0, 3, libc::SYS_renameat2 as u32),
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0, its_flags),
        step(BPF_JMP | BPF_JEQ | BPF_K, 1, 0, 0),
        step(BPF_RET | BPF_K, 0, 0, libc::SECCOMP_RET_ERRNO | libc::EOPNOTSUPP as u32),
        step(BPF_RET | BPF_K, 0, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: the filter outlives both calls, which bind only the child that is about to start.
    let failed = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
            || libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &filter) != 0
    };
    if failed { Err(std::io::Error::last_os_error()) } else { Ok(()) }
}

#[cfg(target_os = "linux")]
#[test]
fn a_made_name_is_written_and_replaces_nothing_on_a_simpler_file_system() {
    use std::os::unix::process::CommandExt;
    let shop = Shop::new();
    for seed in ["a", "a", "b"] {
        let mut command =
            shop.command(&words(&format!("character -q --name Ann --format json --split --seed {seed}")));
        // SAFETY: it makes two system calls, and allocates nothing.
        assert!(unsafe { command.pre_exec(refuse_links_and_careful_renames) }.status().unwrap().success());
    }
    assert_eq!(shop.list("output"), ["1-character-ann-2.json", "1-character-ann.json"]);
    assert!(String::from_utf8(shop.read("output/1-character-ann.json")).unwrap().contains("\"a@2\""));
}

#[test]
fn cards_are_counted_by_the_page_and_volumes_are_numbered_alike() {
    let shop = Shop::new();
    // Blank pages keep this quick.
    shop.write("blank/cards.typ", "#page(width: 63.5mm, height: 88.9mm)[]");
    shop.ok(&words("spellbook --seed a --count 2001 --layout cards --templates blank -o cards/all.pdf"));
    assert_eq!(shop.list("cards"), ["all.pdf"]);
    shop.write("blank/character.typ", "#page[]");
    shop.ok(&words("hireling --seed a --count 601 --layout digest --templates blank -o book/all.pdf"));
    assert_eq!(shop.list("book"), ["all-1.pdf", "all-2.pdf", "all-3.pdf"]);
}

#[test]
fn the_build_records_no_folder_so_a_checkout_can_move() {
    for file in std::fs::read_dir(env!("OUT_DIR")).unwrap() {
        let code = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(!code.contains(env!("CARGO_MANIFEST_DIR")) && code.starts_with("&["));
    }
}
