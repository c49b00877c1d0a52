import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  cloudOf,
  clouds,
  providers
} from "./chunk-QLQUWTYE.js";
import {
  settingQuestions
} from "./chunk-PJY7SPVB.js";

// src/hosts/cli/provider-needs.ts
var { awsRegion, googleProject, googleRegion, foundry, azureOpenAi } = settingQuestions;
function onAws(provider, permissions) {
  const trust = `In AWS IAM, add GitHub as an OIDC provider with the audience sts.amazonaws.com, let this repository assume the role, and allow the role ${permissions}.`;
  return { provider, role: "aws", settings: [awsRegion], action: "aws-actions/configure-aws-credentials", trust };
}
function onAzure(provider, setting, role) {
  const trust = `In Microsoft Entra, give the identity a federated credential for this repository, and the role "${role}" on the resource. Deploy the model there.`;
  return { provider, role: "azure", settings: [setting], action: "azure/login", trust };
}
var table = [
  onAws(clouds.bedrock, "bedrock:InvokeModel and bedrock:InvokeModelWithResponseStream"),
  onAws(clouds.mantle, "bedrock-mantle:CreateInference"),
  onAws(clouds["bedrock-openai"], "bedrock-mantle:CreateInference"),
  onAzure(clouds.foundry, foundry, "Cognitive Services User"),
  onAzure(clouds["azure-openai"], azureOpenAi, "Cognitive Services OpenAI User"),
  {
    provider: clouds.vertex,
    role: "google",
    settings: [googleProject, googleRegion],
    action: "google-github-actions/auth",
    trust: "In Google Cloud, let the workload identity provider trust this repository, give its identity or service account roles/aiplatform.user, and enable Claude in Model Garden."
  },
  {
    provider: providers.anthropic,
    role: "anthropic",
    settings: [],
    trust: "In the Claude Console, add GitHub as an issuer, and let the federation rule match this repository."
  },
  {
    provider: providers.openai,
    role: "openai",
    settings: [],
    trust: "At OpenAI, let the workload identity provider trust GitHub, and map this repository to the service account."
  }
];
function needsOf(agent, selection) {
  const used = cloudOf(agent, selection) ?? agent.providerChoice?.vendor;
  return table.find(({ provider }) => provider === used);
}

export {
  needsOf
};
