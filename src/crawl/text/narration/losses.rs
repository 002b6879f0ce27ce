//! The losing table and what follows it, with the reason whenever a rule changes its result.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Loss, Losses, Row};

use super::Teller;
use crate::browser::sound::Sound;
use crate::crawl::text::rules::Topic::Losing;
use crate::play::{Cue, Gait, Gist, Tone};
use crate::text::{Phrase, phrase};
use crate::widgets::icon;

impl Teller<'_, '_> {
    pub(super) fn lose(&mut self, seat: Seat, total: u8, loss: Loss) {
        let is_armored = loss.counts_as != total && !is_spared_by_stealth(loss);
        let roll = match is_armored {
            true => phrase!("does-roll-losing-armored", total = total, counted = loss.counts_as),
            false => phrase!("does-roll-losing", total = total),
        };
        self.does(seat, Losing.rule(), roll).tally("crawl-tally-losses", 1);
        let beat = self.does(seat, Losing.rule(), fate(total, loss)).show(Cue::Card);
        beat.gist(Gist::News(phrase!(match loss.row {
            Row::Killed => "gist-died",
            Row::SeriouslyWounded => "gist-wounded",
            Row::NoEffect => "gist-unhurt",
            Row::RetreatOne | Row::RetreatTwo => "gist-beaten",
        })));
        if loss.drops() {
            beat.sound(Sound::Hurt);
        }
        // One who is sent home is told of the lost turn on getting there.
        if loss.misses_turn && !loss.goes_home {
            self.does(seat, Losing.rule(), phrase!("does-lose-turn"));
        } else if loss.row == Row::RetreatTwo {
            self.does(seat, Losing.rule(), phrase!("does-keep-turn"));
        }
    }

    pub(super) fn go_home(&mut self, seat: Seat, killed: bool) {
        let (icon, figure, row) = match killed {
            true => (icon!("tombstone"), "crawl-tally-deaths", Row::Killed),
            false => (icon!("arm-sling"), "crawl-tally-wounds", Row::SeriouslyWounded),
        };
        let cry = phrase!("cry-sent-home", name = self.narration.name(seat), killed = killed);
        self.narration.beat(seat).banner(icon, cry, Tone::Bad).tally(figure, 1);
        let beat = self.does(seat, Losing.rule(), phrase!("does-go-home"));
        beat.show(Cue::Pawn(Space::START.0, Gait::Fall));
        let table = Losses::from(self.after.player(seat).traits());
        let misses_turn = table.ways(|loss| loss.row == row && loss.misses_turn) > 0;
        let clause =
            if misses_turn { phrase!("does-lose-turn") } else { phrase!("does-keep-turn") };
        self.does(seat, Losing.rule(), clause);
    }
}

fn is_spared_by_stealth(loss: Loss) -> bool {
    loss.row == Row::NoEffect && Row::printed(loss.counts_as) != Row::NoEffect
}

/// What a roll does, and why if the printed table says otherwise.
fn fate(total: u8, loss: Loss) -> Phrase {
    let printed = Row::printed(loss.counts_as);
    match loss.row {
        Row::Killed => phrase!("does-die"),
        Row::SeriouslyWounded if loss.goes_home => phrase!("does-wound"),
        Row::SeriouslyWounded => phrase!("does-wound-hardy"),
        Row::NoEffect if is_spared_by_stealth(loss) => phrase!("does-escape-by-stealth"),
        Row::NoEffect if Row::printed(total) != printed => phrase!("does-escape-by-armor"),
        Row::NoEffect => phrase!("does-escape"),
        Row::RetreatOne if printed == Row::NoEffect => {
            phrase!("does-yield-frail", total = loss.counts_as)
        }
        Row::RetreatOne | Row::RetreatTwo => phrase!("does-yield"),
    }
}
