// The worker that makes pictures.
import * as program from "./merels-painter.js";
import { serve } from "./serve.js";

serve(program);
