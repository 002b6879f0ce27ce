//! Every decision about a player's work. None of them loses any: what is saved is replaced only by
//! its own later self, and what is not saved goes to the shelf when something else takes its place.

use std::fmt::Display;
use std::str::FromStr;

use crate::memory::shelf::{Leftover, Shelf, Shelved};
use crate::text::{Phrase, phrase};

/// Something that a player makes. Its text has no spaces.
pub trait Handiwork: Clone + PartialEq + FromStr + Display + Send + Sync + 'static {
    const SHELF: Shelf;

    /// Its name on the shelf, unless it is given another.
    fn usual_name(&self) -> String;

    /// Whether it is just as the game supplies it, and so nobody's work.
    fn is_stock(&self) -> bool;
}

/// What the last change did, or why it was not made.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Done(Phrase),
    Refused(Phrase),
}

/// Something that Undo takes back.
enum Undoable<T> {
    /// The same piece of work as it was. Wherever it has been saved since is its place too.
    Edited(T),
    /// Another piece of work, with its own place.
    Replaced(T, Option<Shelved>),
    Removed(Shelved),
}

pub struct Workbench<T> {
    work: T,
    /// Where on the shelf the work was taken from or last put, and what was there then.
    origin: Option<Shelved>,
    history: Vec<Undoable<T>>,
    /// The control whose edits are being gathered into one Undo, as a name's letters are.
    gathering: Option<String>,
    revision: u32,
    shelved: Vec<Shelved>,
    /// The stored bench as this tab last knew it. Anything else there is another tab's work.
    known: Option<Leftover>,
    /// The names under which unsaved work was shelved by the last change.
    set_aside: Vec<String>,
    pub remark: Option<Remark>,
}

impl<T: Handiwork> Workbench<T> {
    /// Opens what an address asks for, or else what was left here, or else `stock`.
    pub fn open(asked_for: Option<T>, stock: T) -> Self {
        let known = T::SHELF.left_on_bench();
        let mut bench = Self {
            work: stock,
            origin: None,
            history: Vec::new(),
            gathering: None,
            revision: 0,
            shelved: T::SHELF.all(),
            known: known.clone(),
            set_aside: Vec::new(),
            remark: None,
        };
        T::SHELF.clear_other_benches(|other| {
            Some(&other.text) == known.as_ref().map(|it| &it.text) || bench.rescue(&other)
        });
        let left = known.and_then(|left| Some((left.text.parse::<T>().ok()?, left)));
        if let Some((work, left)) = &left {
            bench.work = work.clone();
            bench.origin = bench.place_of(left);
        }
        // The stored bench stays as it is, so that what is only looked at does not displace it.
        if let Some(work) = asked_for.filter(|it| it.to_string() != bench.work.to_string()) {
            if let Some((earlier, left)) = left {
                bench.rescue(&left);
                bench.history.push(Undoable::Replaced(earlier, bench.place_of(&left)));
            }
            bench.origin = bench.holding(&work.to_string()).cloned();
            bench.work = work;
        }
        bench
    }

    pub fn work(&self) -> &T {
        &self.work
    }

    pub fn origin(&self) -> Option<&Shelved> {
        self.origin.as_ref()
    }

    pub fn shelved(&self) -> &[Shelved] {
        &self.shelved
    }

    /// The place on the shelf that has this text.
    pub fn holding(&self, text: &str) -> Option<&Shelved> {
        self.shelved.iter().find(|it| it.text == text)
    }

    /// Goes up with every change to the work but those that are gathered.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn just_set_aside(&self) -> &[String] {
        &self.set_aside
    }

    /// Looks again at the shelf, which another tab may have changed.
    pub fn refresh(&mut self) {
        self.shelved = T::SHELF.all();
    }

    pub fn refuse(&mut self, why: Phrase) {
        self.begin();
        self.remark = Some(Remark::Refused(why));
    }

    pub fn edit(&mut self, work: T) {
        self.begin();
        if work != self.work {
            self.history.push(Undoable::Edited(std::mem::replace(&mut self.work, work)));
            self.revision += 1;
            self.leave();
        }
    }

    /// One of a control's edits in a row. Each is made afresh to the work as it was before them all.
    pub fn gather(&mut self, control: &str, change: impl FnOnce(&mut T)) {
        let before = match self.history.pop_if(|_| self.gathering.as_deref() == Some(control)) {
            Some(Undoable::Edited(before)) => before,
            _ => self.work.clone(),
        };
        self.begin();
        self.work = before.clone();
        change(&mut self.work);
        if self.work != before {
            self.history.push(Undoable::Edited(before));
            self.gathering = Some(control.to_owned());
        }
        self.leave();
    }

    /// Ends a control's edits in a row, so that its next has an Undo of its own.
    pub fn settle(&mut self) {
        self.gathering = None;
    }

    /// Drops what was said of the last change, when the player turns to something else.
    pub fn forget_news(&mut self) {
        self.begin();
    }

    /// Gives up the work for a new piece, which has no place on the shelf yet.
    pub fn start_again(&mut self, work: T) {
        self.begin();
        self.replace(work, None);
    }

    /// The same, but work that is not saved goes to the shelf first.
    pub fn start_another(&mut self, work: T) {
        self.begin();
        self.set_work_aside();
        self.replace(work, None);
    }

    /// Puts something from the shelf on the bench. Opening the work's own place drops its changes.
    pub fn take_down(&mut self, shelved: &Shelved) -> Result<(), T::Err> {
        let work = shelved.text.parse()?;
        self.begin();
        if self.origin.as_ref() != Some(shelved) {
            self.set_work_aside();
        }
        self.replace(work, Some(shelved.clone()));
        Ok(())
    }

    /// Shelves the work, and gives its name there. It takes the place of its earlier self if that
    /// `is_namesake`, and has not been changed elsewhere.
    pub fn save(&mut self, wanted: &str, is_namesake: impl FnOnce(&Shelved) -> bool) -> String {
        self.begin();
        let text = self.work.to_string();
        let saved = match self.own_place().filter(|own| is_namesake(own)) {
            Some(own) => T::SHELF.put(&own.name, &text),
            None => T::SHELF.add(wanted, &text),
        };
        self.origin = Some(saved.clone());
        self.refresh();
        self.leave();
        saved.name
    }

    /// Saves work that only the shelf names, and says so or else gives `failure`. Under its own
    /// name it replaces its earlier self.
    pub fn save_as(&mut self, typed: &str, failure: Phrase) {
        let wanted = match typed.trim() {
            "" => self.work.usual_name(),
            name => name.to_owned(),
        };
        let name = self.save(&wanted, |own| own.name == wanted);
        self.remark = Some(match T::SHELF.is_stored(&name) {
            true => Remark::Done(phrase!("shelf-saved", name = name)),
            false => Remark::Refused(failure),
        });
    }

    /// Takes something off the shelf, and leaves the work as it is.
    pub fn remove(&mut self, name: &str) {
        self.begin();
        self.history.extend(T::SHELF.get(name).map(Undoable::Removed));
        T::SHELF.remove(name);
        self.shelf_changed(name);
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// How many changes can be undone.
    pub fn undo_depth(&self) -> usize {
        self.history.len()
    }

    pub fn undo(&mut self) {
        self.take_back(self.history.len().checked_sub(1));
    }

    pub fn can_put_back(&self) -> bool {
        self.last_removal().is_some()
    }

    /// Undoes the last removal, and none of the edits since.
    pub fn put_back(&mut self) {
        self.take_back(self.last_removal());
    }

    fn last_removal(&self) -> Option<usize> {
        self.history.iter().rposition(|it| matches!(it, Undoable::Removed(_)))
    }

    fn take_back(&mut self, place: Option<usize>) {
        let Some(place) = place else { return };
        self.begin();
        match self.history.remove(place) {
            Undoable::Edited(work) => self.work = work,
            Undoable::Replaced(work, origin) => (self.work, self.origin) = (work, origin),
            Undoable::Removed(removed) => {
                let restored = T::SHELF.add(&removed.name, &removed.text);
                if self.origin == Some(removed) {
                    self.origin = Some(restored.clone());
                }
                self.remark = Some(Remark::Done(phrase!("shelf-restored")));
                return self.shelf_changed(&restored.name);
            }
        }
        self.remark = Some(Remark::Done(phrase!("bench-undone")));
        self.revision += 1;
        self.leave();
    }

    /// Every change starts here.
    fn begin(&mut self) {
        (self.gathering, self.remark, self.set_aside) = (None, None, Vec::new());
    }

    fn replace(&mut self, work: T, origin: Option<Shelved>) {
        let earlier = std::mem::replace(&mut self.work, work);
        self.history.push(Undoable::Replaced(earlier, std::mem::replace(&mut self.origin, origin)));
        self.revision += 1;
        self.leave();
    }

    /// What has only been looked at is not the player's work.
    fn set_work_aside(&mut self) {
        let text = self.work.to_string();
        if let Some(left) = self.known.clone().filter(|left| left.text == text) {
            self.rescue(&left);
            self.origin = self.place_of(&left);
        }
    }

    fn shelf_changed(&mut self, name: &str) {
        self.refresh();
        if self.origin.as_ref().is_some_and(|own| own.name == name) {
            self.leave();
        }
    }

    /// The work's origin, unless that has been changed or removed since.
    fn own_place(&self) -> Option<&Shelved> {
        self.origin.as_ref().filter(|own| T::SHELF.get(&own.name).as_ref() == Some(own))
    }

    fn place_of(&self, left: &Leftover) -> Option<Shelved> {
        let named = left.origin.as_ref().and_then(|name| T::SHELF.get(name));
        let unchanged = named.clone().filter(|it| it.text == left.text);
        unchanged.or_else(|| self.holding(&left.text).cloned()).or(named)
    }

    /// Shelves what was left on a bench, if it is work that the shelf lacks. Says whether it is safe.
    fn rescue(&mut self, left: &Leftover) -> bool {
        let Ok(work) = left.text.parse::<T>() else { return false };
        self.refresh();
        if !work.is_stock() && self.holding(&left.text).is_none() {
            let wanted = left.origin.clone().unwrap_or_else(|| work.usual_name());
            self.set_aside.push(T::SHELF.add(&wanted, &left.text).name);
            self.refresh();
        }
        self.holding(&left.text).is_none_or(|it| T::SHELF.is_stored(&it.name))
    }

    /// Stores the bench for the next visit.
    fn leave(&mut self) {
        let origin = self.own_place().map(|own| own.name.clone());
        let mine = Leftover { text: self.work.to_string(), origin };
        let stored = T::SHELF.left_on_bench();
        if let Some(other) =
            stored.as_ref().filter(|it| stored != self.known && it.text != mine.text)
        {
            self.rescue(other);
        }
        // With no room on the shelf, the stored bench is the only lasting copy of what it holds.
        let on_shelf = stored.and_then(|it| self.holding(&it.text));
        if on_shelf.is_none_or(|it| T::SHELF.is_stored(&it.name) || self.origin() == Some(it)) {
            T::SHELF.leave_on_bench(&mine);
        }
        self.known = T::SHELF.left_on_bench();
    }
}
