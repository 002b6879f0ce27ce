//! Which free seat each of the lobby's forms is for.

use dungeon_engine::Seat;

/// A form outlasts its seat, so that what is being typed in it is not lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatForm {
    pub key: u32,
    pub seat: Seat,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatForms {
    pub list: Vec<SeatForm>,
    made: u32,
}

impl SeatForms {
    /// Makes one form for each free seat. One that is in use, and whose seat has been taken, goes
    /// on to the next seat whose own form is not. Gives each such move.
    pub fn follow(&mut self, free: &[Seat], in_use: &[u32]) -> Vec<(Seat, Seat)> {
        let is_in_use = |form: &SeatForm| in_use.contains(&form.key);
        let mut moves = Vec::new();
        while let Some(lost) = self.list.iter().position(|form| !free.contains(&form.seat)) {
            let SeatForm { seat: from, key } = self.list[lost];
            let is_spare =
                |seat: &Seat| !self.list.iter().any(|it| it.seat == *seat && is_in_use(it));
            let next =
                free.iter().copied().filter(is_spare).min_by_key(|&seat| (seat < from, seat));
            match next.filter(|_| in_use.contains(&key)) {
                Some(to) => {
                    self.list[lost].seat = to;
                    self.list.retain(|form| form.seat != to || form.key == key);
                    moves.push((from, to));
                }
                None => _ = self.list.remove(lost),
            }
        }
        for &seat in free {
            if self.list.iter().all(|form| form.seat != seat) {
                self.list.push(SeatForm { key: self.made, seat });
                self.made += 1;
            }
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each form's key and seat, once of seats 1 to 3 only these are free.
    fn after(free: &[u8], in_use: &[u32]) -> Vec<(u32, u8)> {
        let mut forms = SeatForms::default();
        forms.follow(&[1, 2, 3].map(Seat), &[]);
        forms.follow(&free.iter().copied().map(Seat).collect::<Vec<_>>(), in_use);
        forms.list.iter().map(|form| (form.key, form.seat.0)).collect()
    }

    #[test]
    fn a_form_that_nobody_uses_goes_with_its_seat() {
        assert_eq!(after(&[0, 2, 3], &[1]), [(1, 2), (2, 3), (3, 0)]);
    }

    #[test]
    fn a_form_in_use_goes_on_to_the_next_seat_that_nobody_here_is_filling_in() {
        assert_eq!(after(&[1, 3], &[1]), [(0, 1), (1, 3)]);
        assert_eq!(after(&[1, 2], &[2]), [(1, 2), (2, 1)]);
        assert_eq!(after(&[2, 3], &[0, 1]), [(0, 3), (1, 2)]);
        assert_eq!(after(&[], &[0]), []);
    }
}
