# A farm worker. Untested: see docs/farm.md. Build it from the repository's root:
#   docker build -f docs/farm/Dockerfile -t dicereel .
FROM node:20-bookworm-slim

RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    chromium-headless-shell ffmpeg libegl1 libgles2 libgl1-mesa-dri libvulkan1 tini \
  && rm -rf /var/lib/apt/lists/*

# NVIDIA's container runtime mounts its driver when asked for these; this file leads the EGL loader to it.
ENV NVIDIA_DRIVER_CAPABILITIES=all FFMPEG_PATH=/usr/bin/ffmpeg
RUN echo '{"file_format_version":"1.0.0","ICD":{"library_path":"libEGL_nvidia.so.0"}}' \
  > /usr/share/glvnd/egl_vendor.d/10_nvidia.json

WORKDIR /opt/dicereel
COPY package.json package-lock.json tsconfig.json ./
# The package's own `prepare` would need the source, which is copied later so that this layer stays cached.
RUN npm ci --ignore-scripts
COPY bin bin
COPY scripts scripts
COPY glsl glsl
COPY styles styles
COPY src src
RUN npm run build

# Node reaps no orphans, and each Chrome that ends leaves some.
ENTRYPOINT ["tini", "--", "node", "/opt/dicereel/bin/dicereel.js"]
CMD ["worker", "--store", "/store"]
