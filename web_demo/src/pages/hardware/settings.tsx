import { useMemo } from 'preact/hooks';
import {
  Choice,
  codecs,
  NumberField,
  Select,
  Slider,
  Toggle,
  useUrlState,
} from '../../components/index.js';
import { type Circuit, type Design, MAX_DIGIT_SIZE, MAX_MULTIPLIERS } from './design.js';

const SETS = ['ec_t97', 'ec_t127'] as const;
const SCHEDULES = ['paper', 'overlapped'] as const;
const CLOCK_MHZ = { min: 0.001, max: 10_000 };

/** The design, kept in the URL, and the controls that change it. */
export function useDesign() {
  const [set, setSet] = useUrlState('set', 'ec_t97', codecs.oneOf(SETS));
  const [schedule, setSchedule] = useUrlState('schedule', 'paper', codecs.oneOf(SCHEDULES));
  const [digitSize, setDigitSize] = useUrlState('digits', 4, codecs.integer(1, MAX_DIGIT_SIZE));
  const [multipliers, setMultipliers] = useUrlState(
    'multipliers',
    MAX_MULTIPLIERS,
    codecs.integer(1, MAX_MULTIPLIERS),
  );
  const [clockMHz, setClock] = useUrlState('mhz', 15, codecs.number(CLOCK_MHZ.min, CLOCK_MHZ.max));
  const [isFaulty, setFaulty] = useUrlState('fault', false, codecs.boolean);
  const [isQuick, setQuick] = useUrlState('quick', false, codecs.boolean);
  const combinerCycles = isQuick ? 1 : undefined;
  const design = useMemo<Design>(
    () => ({ set, schedule, digitSize, multipliers, combinerCycles, clockMHz, isFaulty }),
    [set, schedule, digitSize, multipliers, combinerCycles, clockMHz, isFaulty],
  );

  return {
    design,
    /** Takes one of the synthesized circuits, which are all for the smaller curve. */
    adopt(circuit: Circuit): void {
      setSet('ec_t97');
      setSchedule(circuit.schedule);
      setDigitSize(circuit.digitSize);
      setMultipliers(circuit.multipliers);
      setQuick(circuit.combinerCycles === 1);
    },
    hardwareControls: () => (
      <>
        <Select label="Curve" options={SETS} value={set} onChange={setSet} />
        <Choice label="Schedule" options={SCHEDULES} value={schedule} onChange={setSchedule} />
        <Slider
          label="Multipliers"
          min={1}
          max={MAX_MULTIPLIERS}
          value={multipliers}
          onChange={setMultipliers}
        />
        <Slider
          label="Digit size"
          min={1}
          max={MAX_DIGIT_SIZE}
          value={digitSize}
          onChange={setDigitSize}
        />
        <Toggle label="Quick combiner" value={isQuick} onChange={setQuick} />
      </>
    ),
    resultControls: () => (
      <>
        <NumberField label="Clock, in MHz" {...CLOCK_MHZ} value={clockMHz} onChange={setClock} />
        <Toggle label="Break one wire in multiplier 1" value={isFaulty} onChange={setFaulty} />
      </>
    ),
  };
}
