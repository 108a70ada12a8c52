# docker build -t tilsit .
# docker run -p 8000:8000 -v tilsit:/data -e TILSIT_ADMIN_KEYS tilsit
#
# With `--build-arg MODELS=bundled` the image holds the local judge's models and needs no network.
# Otherwise they are downloaded into the volume.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements/ requirements/
RUN python3 -m venv /opt/tilsit \
    && /opt/tilsit/bin/pip install --no-deps --requirement requirements/serve.txt
COPY pyproject.toml README.md ./
COPY tilsit/ tilsit/
# The tests' lock file holds the versions of the extras.
RUN /opt/tilsit/bin/pip install --constraint requirements/dev.txt ".[postgres,otel]"

FROM ${BASE}
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home tilsit \
    && install -d -o tilsit -g tilsit /data /opt/data
COPY --from=build /opt/tilsit /opt/tilsit
ENV PATH=/opt/tilsit/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TILSIT_DATABASE_URL=sqlite:////data/tilsit.db
USER 10001:10001
WORKDIR /data

# Bundled models go to /opt/data/models, since a mounted volume would hide them in /data. This is
# not a choice between stages, because buildah 1.28 skips a stage that an argument names.
ARG MODELS=""
ENV TILSIT_MODELS_DIR=${MODELS:+/opt}/data/models
RUN case "$MODELS" in \
        "") ;; \
        bundled) HF_HOME=/tmp/hub tilsit models pull && rm -rf /tmp/hub ;; \
        *) echo "MODELS must be bundled, or left out." >&2; exit 1 ;; \
    esac

VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
CMD ["tilsit", "serve", "--host", "0.0.0.0"]
