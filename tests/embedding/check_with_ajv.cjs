// Compiles the schema in Ajv's strict mode, and prints for each document whether it is valid.
const Ajv = require("ajv/dist/2020");

const { schema, documents } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const validate = new Ajv({ strict: true }).compile(schema);
console.log(JSON.stringify(documents.map((document) => validate(document))));
