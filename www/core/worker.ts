import { jobs } from "./jobs.ts";
import { serve } from "./serve.ts";

serve(self as unknown as MessagePort, jobs);
