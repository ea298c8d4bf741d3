// Prints as JSON what LiveSplit's parser finds in a splits file: node read_splits.js FILE.lss
const fs = require("fs");
const { Run } = require("livesplit-core");

const parsed = Run.parseArray(fs.readFileSync(process.argv[2]), "", false);
if (!parsed.parsedSuccessfully()) throw new Error("LiveSplit cannot read this file");
const kind = parsed.timerKind();
const run = parsed.unwrap();

const milliseconds = (time) => time.gameTime() && Math.round(time.gameTime().totalSeconds() * 1000);
const segments = Array.from({ length: run.len() }, (_, i) => run.segment(i));
console.log(JSON.stringify({
  kind,
  game: run.gameName(),
  category: run.categoryName(),
  attempts: run.attemptCount(),
  names: segments.map((segment) => segment.name()),
  splits: segments.map((segment) => milliseconds(segment.personalBestSplitTime())),
  golds: segments.map((segment) => milliseconds(segment.bestSegmentTime())),
}));
