import type { Impact, Slide } from '../../core/film.ts';
import { distance } from '../../core/vector.ts';
import { centreAt, type Knock, restPose } from '../../physics/motion.ts';
import { touchesOf } from '../../physics/touches.ts';
import type { Action } from '../action.ts';
import { HeldTimeline } from './held-timeline.ts';
import type { TimedRoll } from './timeline.ts';

interface Contacts {
  impacts: Impact[];
  ticks: Impact[];
  slides: Slide[];
}

/** For each die that is filmed, its contacts in the clip's time. */
function contactsByDie({ timeline, moverIndices }: TimedRoll): Contacts[] {
  const { choice, constraints, ends } = timeline.thrown;
  const { slide } = timeline.timing;
  return choice.throws.flatMap((motion, throwIndex) =>
    motion.flights.map((flight) => {
      const { die } = flight;
      const timed = ({ sample, against, name, speed }: Knock): Impact[] => {
        const time = timeline.timeAt(throwIndex, sample);
        if (time === undefined || sample < choice.entries[die]) return [];
        const other = typeof against === 'number' ? moverIndices[against] : against;
        const position = centreAt(flight, sample);
        return [{ time, die: moverIndices[die], against: other, ...(name && { prop: name }), speed, position }];
      };
      const knocks = motion.knocks.filter((knock) => knock.die === die);
      const { floor, ticks, slips } = touchesOf(constraints.bodies[die], flight, knocks, constraints.arena.surface);
      const slides = slips.flatMap((slip) =>
        timed(slip).map((start) => {
          const end = timeline.timeAt(throwIndex, slip.until) ?? start.time;
          return { ...start, against: floor, seconds: end - start.time };
        }),
      );
      const { position } = ends[die].pose;
      const pushed = distance(restPose(flight).position, position);
      if (slide && pushed > 0) {
        const seconds = slide.to - slide.from;
        const speed = pushed / seconds;
        slides.push({ time: slide.from, seconds, die: moverIndices[die], against: floor, speed, position });
      }
      return { impacts: knocks.flatMap(timed), ticks: ticks.flatMap(timed), slides };
    }),
  );
}

/** All that is heard of the dice. */
export function contactsOf(timedRolls: TimedRoll[]): Pick<Action, 'impacts' | 'rolling' | 'landings'> {
  const byDie = timedRolls.flatMap(contactsByDie);
  const held = timedRolls.flatMap(({ timeline, moverIndices }) =>
    timeline instanceof HeldTimeline ? timeline.sounds(moverIndices) : [],
  );
  return {
    landings: held.flatMap(({ landings }) => landings),
    impacts: [...byDie, ...held].flatMap(({ impacts }) => impacts).sort((a, b) => a.time - b.time),
    rolling: {
      ticks: byDie.flatMap(({ ticks }) => ticks),
      slides: byDie.flatMap(({ slides }) => slides),
      isInTray: timedRolls[0].timeline.thrown.constraints.arena.tray !== undefined,
    },
  };
}
