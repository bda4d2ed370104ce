const services = {
  search: {
    port: 7001,
    timeout: 30,
    retries: 3,
  },
  upload: {
    port: 7002,
    timeout: 30,
    retries: 3,
  },
  billing: {
    port: 7003,
    timeout: 30,
    retries: 3,
  },
  export: {
    port: 7004,
    timeout: 30,
    retries: 3,
  },
  mailer: {
    port: 7005,
    timeout: 90,
    retries: 3,
  },
  images: {
    port: 7006,
    timeout: 30,
    retries: 3,
  },
  reports: {
    port: 7007,
    timeout: 30,
    retries: 3,
  },
  accounts: {
    port: 7008,
    timeout: 30,
    retries: 3,
  },
  sessions: {
    port: 7009,
    timeout: 30,
    retries: 3,
  },
  audit: {
    port: 7010,
    timeout: 30,
    retries: 3,
  },
};

module.exports = { services };
