// Wires the page together: store → runner → player → displays.

import { mountOpenDialog } from "./data/dialog.js";
import { mountExports } from "./export/menu.js";
import { Player } from "./run/player.js";
import { Runner } from "./run/runner.js";
import { SCENES } from "./scenes/index.js";
import { bindAddress } from "./state/address.js";
import { Store } from "./state/store.js";
import { mountAnswer } from "./ui/answer.js";
import { mountCharts } from "./ui/charts.js";
import { mountControls } from "./ui/controls.js";
import { mountHeadline } from "./ui/headline.js";
import { mountNotice } from "./ui/notice.js";
import { mountResults } from "./ui/results.js";
import { mountSourceCard } from "./ui/source-card.js";
import { mountStage } from "./ui/stage.js";
import { mountStatus } from "./ui/status.js";
import { mountTheme } from "./ui/theme.js";
import { mountTransport } from "./ui/transport.js";

const store = new Store(SCENES[0]);
const runner = new Runner();
const player = new Player(store, runner);
const notify = mountNotice();

bindAddress(store, SCENES, notify);
mountStatus(runner);
store.subscribe((choice, live) => runner.request(choice, live));

mountTheme(player.redraw);
mountHeadline(store, SCENES);
mountControls(store);
mountSourceCard(store);
mountOpenDialog(store);
mountExports(store, runner, notify);
player.displays.push(
  mountAnswer(store, player.redraw),
  mountStage(store, player.redraw),
  mountTransport(store, player),
  mountCharts(store, player),
  mountResults(),
);
