import { initSync } from "#full";
import { serve } from "../serve.ts";
import { fullJobs } from "./jobs.ts";

serve(self as unknown as MessagePort, initSync, fullJobs);
