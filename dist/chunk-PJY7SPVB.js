import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/hosts/cli/init/provider-questions.ts
var roleQuestions = {
  aws: [{ flag: "aws-role", name: "role", question: "The ARN of the IAM role" }],
  google: [
    { flag: "google-provider", name: "workload_identity_provider", question: "The workload identity provider" },
    { flag: "google-service-account", name: "service_account", question: "The service account", isOptional: true }
  ],
  azure: [
    { flag: "azure-client", name: "client_id", question: "The client id of the Entra identity" },
    { flag: "azure-tenant", name: "tenant_id", question: "The id of the Entra tenant" }
  ],
  anthropic: [
    {
      flag: "anthropic-rule",
      name: "federation_rule_id",
      variable: "ANTHROPIC_FEDERATION_RULE_ID",
      question: "The id of the federation rule"
    },
    {
      flag: "anthropic-organization",
      name: "organization_id",
      variable: "ANTHROPIC_ORGANIZATION_ID",
      question: "The id of the Anthropic organization"
    },
    {
      flag: "anthropic-service-account",
      name: "service_account_id",
      variable: "ANTHROPIC_SERVICE_ACCOUNT_ID",
      question: "The id of the Anthropic service account",
      isOptional: true
    },
    {
      flag: "anthropic-workspace",
      name: "workspace_id",
      variable: "ANTHROPIC_WORKSPACE_ID",
      question: "The id of the Anthropic workspace",
      isOptional: true
    }
  ],
  openai: [
    { flag: "openai-provider", name: "identity_provider_id", question: "The id of the workload identity provider" },
    { flag: "openai-service-account", name: "service_account_id", question: "The id of the OpenAI service account" },
    { flag: "openai-audience", name: "audience", question: "The audience that the identity provider expects" }
  ]
};
var settingQuestions = {
  awsRegion: { flag: "aws-region", name: "AWS_REGION", question: "The AWS region", suggestion: "us-east-1" },
  googleProject: { flag: "google-project", name: "ANTHROPIC_VERTEX_PROJECT_ID", question: "The Google Cloud project" },
  googleRegion: { flag: "google-region", name: "CLOUD_ML_REGION", question: "The Vertex region", suggestion: "global" },
  foundry: { flag: "foundry-resource", name: "ANTHROPIC_FOUNDRY_RESOURCE", question: "The Foundry resource" },
  azureOpenAi: { flag: "azure-endpoint", name: "AZURE_OPENAI_ENDPOINT", question: "The Azure OpenAI endpoint" }
};
var providerQuestions = [
  ...Object.values(roleQuestions).flat(),
  ...Object.values(settingQuestions)
];

export {
  roleQuestions,
  settingQuestions,
  providerQuestions
};
