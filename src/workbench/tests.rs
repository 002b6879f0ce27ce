//! A number stands for the work. Opening a bench again is a reload, or another tab.

use super::{Handiwork, Remark, Workbench};
use crate::memory::pretend_storage as storage;
use crate::memory::shelf::Shelf;

impl Handiwork for u8 {
    const SHELF: Shelf = Shelf::BOARDS;

    fn usual_name(&self) -> String {
        "Mine".to_owned()
    }

    fn is_stock(&self) -> bool {
        *self == 0
    }
}

fn open(asked_for: Option<u8>) -> Workbench<u8> {
    Workbench::open(asked_for, 0)
}

fn making(work: u8) -> Workbench<u8> {
    let mut bench = open(None);
    bench.edit(work);
    bench
}

fn save(bench: &mut Workbench<u8>, name: &str) -> String {
    bench.save(name, |own| own.name == name)
}

fn take_down(bench: &mut Workbench<u8>, name: &str) {
    bench.take_down(&Shelf::BOARDS.get(name).unwrap()).unwrap();
}

fn shelf() -> Vec<String> {
    Shelf::BOARDS.all().iter().map(|it| format!("{}={}", it.name, it.text)).collect()
}

#[test]
fn undo_after_a_removal_restores_the_shelf_and_leaves_the_work() {
    Shelf::BOARDS.put("Castle", "7");
    let mut bench = making(1);
    bench.remove("Castle");
    assert_eq!((*bench.work(), shelf()), (1, vec![]));
    bench.undo();
    assert_eq!((*bench.work(), shelf()), (1, vec!["Castle=7".to_owned()]));
    let Some(Remark::Done(said)) = bench.remark else { panic!("nothing was said") };
    assert_eq!(said.worded(), "It is back on the shelf.");
}

#[test]
fn every_removal_can_be_put_back_after_later_edits_and_beside_a_namesake() {
    Shelf::BOARDS.put("Castle", "7");
    Shelf::BOARDS.put("Den", "unreadable");
    let mut bench = open(None);
    bench.remove("Castle");
    bench.remove("Den");
    bench.edit(1);
    save(&mut bench, "Castle");
    bench.put_back();
    bench.put_back();
    assert_eq!(shelf(), ["Castle=1", "Castle 2=7", "Den=unreadable"]);
    assert_eq!((*bench.work(), bench.can_put_back()), (1, false));
}

#[test]
fn save_undo_save_keeps_one_place() {
    let mut bench = making(1);
    bench.edit(2);
    save(&mut bench, "Castle");
    bench.undo();
    save(&mut bench, "Castle");
    assert_eq!(shelf(), ["Castle=1"]);
}

#[test]
fn work_keeps_its_place_across_a_reload_and_new_work_never_takes_it() {
    let mut bench = making(1);
    save(&mut bench, "Castle");
    bench.edit(2);
    for asked_for in [None, Some(2)] {
        assert_eq!(*open(asked_for).work(), 2);
    }
    let mut bench = open(Some(2));
    save(&mut bench, "Castle");
    bench.start_again(3);
    assert_eq!(save(&mut bench, "Castle"), "Castle 2");
    bench.undo();
    bench.edit(4);
    save(&mut bench, "Castle");
    assert_eq!(shelf(), ["Castle=4", "Castle 2=3"]);
}

#[test]
fn a_link_sets_unsaved_work_aside_once_and_undo_brings_it_back() {
    making(1);
    let mut bench = open(Some(9));
    assert_eq!((*bench.work(), bench.just_set_aside()), (9, &["Mine".to_owned()][..]));
    assert!(open(Some(9)).just_set_aside().is_empty());
    assert_eq!(*open(None).work(), 1, "a link that is only looked at displaces nothing");
    bench.edit(10);
    assert_eq!((*open(None).work(), shelf()), (10, vec!["Mine=1".to_owned()]));
    bench.undo();
    bench.undo();
    assert_eq!((*bench.work(), bench.origin().map(|it| &*it.name)), (1, Some("Mine")));
}

#[test]
fn unsaved_changes_are_set_aside_beside_what_was_saved() {
    let mut bench = making(1);
    save(&mut bench, "Castle");
    bench.edit(2);
    open(Some(9));
    assert_eq!(shelf(), ["Castle=1", "Castle 2=2"]);
}

#[test]
fn stock_and_saved_work_and_what_was_only_looked_at_are_not_set_aside() {
    making(1).undo();
    let mut bench = open(Some(9));
    save(&mut bench, "Gift");
    take_down(&mut open(Some(8)), "Gift");
    assert_eq!(shelf(), ["Gift=9"]);
}

#[test]
fn opening_saved_work_sets_other_work_aside_but_drops_its_own_changes() {
    Shelf::BOARDS.put("Castle", "7");
    let mut bench = making(1);
    take_down(&mut bench, "Castle");
    bench.edit(8);
    take_down(&mut bench, "Castle");
    assert_eq!(*bench.work(), 7);
    assert_eq!(shelf(), ["Castle=7", "Mine=1"]);
    bench.undo();
    assert_eq!(*bench.work(), 8);
}

#[test]
fn starting_another_piece_sets_unsaved_work_aside() {
    let mut bench = making(1);
    bench.start_another(0);
    assert_eq!((*bench.work(), shelf()), (0, vec!["Mine=1".to_owned()]));
}

#[test]
fn a_tab_sets_another_tabs_unsaved_work_aside() {
    let (mut first, mut second) = (open(None), open(None));
    first.edit(1);
    second.edit(2);
    second.edit(3);
    assert_eq!((*open(None).work(), shelf()), (3, vec!["Mine=1".to_owned()]));
}

#[test]
fn a_save_never_replaces_another_tabs() {
    save(&mut making(1), "Castle");
    let (mut first, mut second) = (open(None), open(None));
    first.edit(2);
    save(&mut first, "Castle");
    second.edit(3);
    save(&mut second, "Castle");
    assert_eq!(shelf(), ["Castle=2", "Castle 2=3"]);
}

#[test]
fn a_backups_bench_goes_to_the_shelf() {
    making(1);
    for (copy, text) in [(2, "5 "), (3, "6 Den"), (4, "1 "), (5, "unreadable")] {
        storage::set(&format!("workshop-bench {copy}"), text);
    }
    assert_eq!(*open(None).work(), 1);
    assert_eq!(storage::keys(), ["board:Den", "board:Mine", "workshop-bench", "workshop-bench 5"]);
    assert_eq!(shelf(), ["Den=6", "Mine=5"]);
}

#[test]
fn with_no_room_on_the_shelf_unsaved_work_keeps_the_stored_bench() {
    making(1);
    storage::fill();
    open(Some(9)).edit(10);
    // The link is opened again, and finds the work already held for the shelf.
    open(Some(9)).edit(11);
    storage::close_tab();
    assert_eq!((*open(None).work(), shelf()), (1, vec![]));
}

#[test]
fn a_controls_edits_in_a_row_are_one_undo() {
    let mut bench = making(1);
    for added in [10, 20, 30] {
        bench.gather("box", |work| *work += added);
    }
    assert_eq!(*open(None).work(), 31);
    bench.undo();
    assert_eq!(*bench.work(), 1);
}
