import { requiredContext } from "../../widgets/context.ts";
import type { Workspace } from "./workspace.ts";

export const [WorkspaceProvider, useWorkspace] = requiredContext<Workspace>("workspace");
