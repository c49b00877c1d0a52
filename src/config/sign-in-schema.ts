import * as z from "zod";
import { example } from "./parse-toml.ts";

const text = z.string().trim().min(1);
const name = text.regex(/^\w[\w.-]*$/);

const awsSchema = z.strictObject({
  role: example(
    text.regex(/^arn:aws[a-z-]*:iam::\d{12}:role\/\S+$/),
    '"arn:aws:iam::123456789012:role/aid"',
    "The IAM role that the job assumes.",
  ),
});

const googleSchema = z.strictObject({
  workload_identity_provider: example(
    text.regex(
      /^(?:(?:https:)?\/\/iam\.googleapis\.com\/)?projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+$/,
    ),
    '"projects/123456789/locations/global/workloadIdentityPools/github/providers/aid"',
    "The full name of the workload identity provider, with the project's number.",
  ),
  service_account: example(
    text.regex(/^[\w.-]+@[\w.-]+$/).optional(),
    '"aid@my-project.iam.gserviceaccount.com"',
    "The service account to act as. Without it, you must grant access to the job's own identity.",
  ),
});

const azureSchema = z.strictObject({
  tenant_id: example(name, '"00000000-0000-0000-0000-000000000000"', "The Microsoft Entra tenant."),
  client_id: example(
    name,
    '"11111111-1111-1111-1111-111111111111"',
    "The application or managed identity that has the federated credential.",
  ),
});

const anthropicSchema = z.strictObject({
  federation_rule_id: example(name, '"fdrl_01"', "The federation rule that matches this repository."),
  organization_id: example(name, '"00000000-0000-0000-0000-000000000000"', "The organization that has the rule."),
  service_account_id: example(name.optional(), '"svac_01"', "The service account to act as."),
  workspace_id: example(name.optional(), '"wrkspc_01"', "The workspace, if the rule covers several."),
});

const openAiSchema = z.strictObject({
  identity_provider_id: example(name, '"idp_01"', "The workload identity provider."),
  service_account_id: example(name, '"svc_01"', "The service account to act as."),
  audience: example(text, '"https://api.openai.com/v1"', "The audience that the identity provider expects."),
});

/** Who a job with `id-token: write` becomes at each provider. None of this is secret. */
export const signInSchema = z.strictObject({
  aws: example(awsSchema.optional(), '{ role = "arn:aws:iam::123456789012:role/aid" }'),
  google: example(
    googleSchema.optional(),
    '{ workload_identity_provider = "projects/123456789/locations/global/workloadIdentityPools/github/providers/aid" }',
  ),
  azure: example(azureSchema.optional(), '{ tenant_id = "my-tenant", client_id = "my-client" }'),
  anthropic: example(anthropicSchema.optional(), '{ federation_rule_id = "fdrl_01", organization_id = "my-id" }'),
  openai: example(
    openAiSchema.optional(),
    '{ identity_provider_id = "idp_01", service_account_id = "svc_01", audience = "https://api.openai.com/v1" }',
  ),
});

export type SignInRoles = z.infer<typeof signInSchema>;
