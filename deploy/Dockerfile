FROM python:3.13-slim
WORKDIR /app
COPY pyproject.toml uv.lock README.md ./
COPY deploy/pause-on-failure.sh ./
COPY bot bot
COPY hanoi_core hanoi_core
# Leave it empty for SQLite alone.
ARG EXTRAS="--extra postgres"
RUN pip install --no-cache-dir uv \
    && uv sync --locked --no-dev --no-editable --no-cache $EXTRAS \
    && useradd --uid 10001 hanoi \
    && install --directory --owner hanoi /data

USER hanoi
WORKDIR /data
ENV XDG_DATA_HOME=/data PATH=/app/.venv/bin:$PATH
VOLUME /data
CMD ["sh", "/app/pause-on-failure.sh", "/app/.venv/bin/hanoi-bot"]
