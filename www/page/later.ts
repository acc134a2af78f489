// What the page needs only after its first picture and its first click. This script comes after the widget's.

import { setUpChecker } from "./checker/index.js";
import { setUpProjector } from "./projector.js";
import { setUpSharing } from "./share/dialog.js";
import { setUpTakingOut } from "./take-out.js";

setUpSharing();
setUpChecker();
setUpProjector();
setUpTakingOut();
