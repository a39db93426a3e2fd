//! The example, as its users run it.

use crate::*;

#[test]
fn the_example_proves_alike_on_one_rank_and_on_three() {
    let folder = tempfile::tempdir().unwrap();
    let program = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("examples/prove");
    let run = |ranks, arguments: &str| {
        let arguments = arguments.split(' ').map(OsStr::new);
        mpirun(
            ranks,
            folder.path(),
            &[program.as_os_str()].into_iter().chain(arguments).collect::<Vec<_>>(),
        )
    };
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let files = [(1, ""), (3, " --replace-key")].map(|(ranks, option)| {
        let (succeeded, text) = run(ranks, &format!("--set-up --constraints 50 --seed 1{option}"));
        assert!(
            succeeded
                && text.matches("Proved and verified").count() == 1
                && text.contains("multiples in G2: 100%"),
            "{text}"
        );
        ["proving.key", "proof.bin"].map(read)
    });
    assert!(files[0] == files[1]);

    for (arguments, cause) in
        [("--set-up", "proving.key exists"), ("--proof ./proving.key", "name the same file")]
    {
        assert_ended(&run(2, &format!("--constraints 50 {arguments}")), &[cause]);
        assert!(read("proving.key") == files[0][0]);
    }

    // Eight points of 96 bytes and two lengths precede `a_query`, so this cuts its 44th point.
    fs::write(folder.path().join("cut.key"), &files[0][0][..5000]).unwrap();
    let (succeeded, text) = run(2, "--constraints 50 --key cut.key --proof new.bin");
    assert!(
        !succeeded && text.contains("cut.key: a_query[43]: the input is cut short here"),
        "{text}"
    );
    assert!(!folder.path().join("new.bin").exists());

    // Whoever may read an ordinary new file may read these.
    let permissions = |name| fs::metadata(folder.path().join(name)).unwrap().permissions();
    assert_eq!(["proving.key", "proof.bin"].map(permissions), ["cut.key"; 2].map(permissions));
}
