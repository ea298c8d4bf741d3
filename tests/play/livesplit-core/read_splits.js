// Prints as JSON what LiveSplit's parser finds in a splits file: node read_splits.js FILE.lss
const fs = require("fs");
const { Run } = require("livesplit-core");

const parsed = Run.parseArray(fs.readFileSync(process.argv[2]), "", false);
if (!parsed.parsedSuccessfully()) throw new Error("LiveSplit cannot read this file");
const kind = parsed.timerKind();
const run = parsed.unwrap();

const milliseconds = (span) => span && Math.round(span.totalSeconds() * 1000);
const clocks = (time) => ({
  game: milliseconds(time.gameTime()),
  real: milliseconds(time.realTime()),
});

function history(segment) {
  const times = {};
  const elements = segment.segmentHistory().iter();
  for (let element = elements.next(); element; element = elements.next()) {
    times[element.index()] = clocks(element.time());
  }
  return times;
}

const log = Array.from({ length: run.attemptHistoryLen() }, (_, i) => run.attemptHistoryIndex(i));
const segments = Array.from({ length: run.len() }, (_, i) => run.segment(i));
console.log(JSON.stringify({
  kind,
  game: run.gameName(),
  category: run.categoryName(),
  attempts: run.attemptCount(),
  names: segments.map((segment) => segment.name()),
  splits: segments.map((segment) => clocks(segment.personalBestSplitTime())),
  golds: segments.map((segment) => clocks(segment.bestSegmentTime())),
  histories: segments.map(history),
  log: log.map((attempt) => ({
    id: attempt.index(),
    started: attempt.started().toRfc3339(),
    time: clocks(attempt.time()),
  })),
}));
