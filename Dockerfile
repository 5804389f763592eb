FROM python:3.11-slim AS build
RUN pip install --no-cache-dir "uv>=0.14,<0.15"
ENV UV_PROJECT_ENVIRONMENT=/opt/tablekeeper UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# Dependencies first, so that a change to the code doesn't fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project
COPY . .
RUN uv sync --locked --no-dev --extra postgres --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 tablekeeper && install -d -o tablekeeper -g tablekeeper -m 700 /data
COPY --from=build /opt/tablekeeper /opt/tablekeeper
ENV PATH=/opt/tablekeeper/bin:$PATH
USER tablekeeper
# The default database is a file in the working folder, which puts it on the volume.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["tablekeeper"]
