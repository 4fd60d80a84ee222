FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[server]" \
    && useradd --system tablee \
    && install --directory --owner tablee --mode 700 /var/lib/tablee
USER tablee
WORKDIR /var/lib/tablee
ENV TABLEE_DATA=/var/lib/tablee PYTHONUNBUFFERED=1
