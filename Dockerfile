ARG GO_IMAGE=docker.io/library/golang:1.26

# The compiler runs natively and cross-compiles, so another platform needs no emulator.
FROM --platform=$BUILDPLATFORM $GO_IMAGE AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS
ARG TARGETARCH
ARG VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/usr/local/bin/mastermind ./cmd/mastermind
RUN .ci/licenses > /out/LICENSES.txt && mkdir /empty && mkdir -m 1777 /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ /
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
WORKDIR /data
# Railway refuses an image that declares a volume. With this mark, the bot itself says when none is mounted.
ENV MASTERMIND_CONTAINER=1
ENV PATH=/usr/local/bin METRICS_ADDR=127.0.0.1:9090
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["mastermind", "health"]
ENTRYPOINT ["mastermind"]
