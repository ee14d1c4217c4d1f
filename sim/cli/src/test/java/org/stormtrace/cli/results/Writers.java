package org.stormtrace.cli.results;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.extractor.synthetic.Art;
import org.stormtrace.testkit.Results;

/** Every command that writes a folder, on small inputs that lie in {@code inputs}. */
record Writers(Path inputs) {
  /** A command, and the kind of result that it writes. */
  enum Command {
    SIMULATE(ResultKind.BUNDLE),
    EXPORT(ResultKind.BUNDLE),
    BACKGROUND(ResultKind.BACKGROUND_RUN),
    STUDY(ResultKind.STUDY),
    CAMPAIGN(ResultKind.CAMPAIGN),
    MERGE(ResultKind.CAMPAIGN),
    FLEET(ResultKind.FLEET),
    EXTRACT(ResultKind.ROUNDS),
    MAP(ResultKind.MAP_PACK),
    HEATMAP(ResultKind.MAP_PACK);

    final ResultKind kind;

    Command(ResultKind kind) {
      this.kind = kind;
    }

    /** The result's own folder, for a run with this {@code --out}. */
    Path resultIn(Path out) {
      return kind == ResultKind.BUNDLE ? out.resolve("match-000000") : out;
    }
  }

  static Writers in(Path inputs) throws IOException {
    Files.createDirectories(inputs);
    Files.writeString(
        inputs.resolve("short.yaml"), Results.SHORT_SCENARIO.replaceFirst("format: .*\n", ""));
    BufferedImage art = Art.map(1);
    ImageIO.write(art, "png", inputs.resolve("art.png").toFile());
    ImageIO.write(art.getSubimage(600, 600, 200, 200), "png", inputs.resolve("still.png").toFile());
    BufferedImage mask = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = mask.createGraphics();
    pen.setColor(Color.WHITE);
    pen.fillOval(10, 10, 80, 80);
    ImageIO.write(mask, "png", inputs.resolve("mask.png").toFile());
    Fixtures.mapPack(inputs);
    Writers writers = new Writers(inputs);
    for (int variant = 1; variant <= 2; variant++) {
      Files.writeString(
          inputs.resolve("net-" + variant + ".gml"),
          "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"b\" ] edge [ source 0 target 1 ] ]"
              + " ".repeat(variant));
      writers.run(Command.SIMULATE, variant, inputs.resolve("runs-" + variant)).succeeds();
      writers.run(Command.CAMPAIGN, variant, inputs.resolve("shard-" + variant)).succeeds();
    }
    return writers;
  }

  /** Variants 1 and 2 give different results. A word with {@code @} names an input. */
  Cli run(Command command, int variant, Path out, Object... more) {
    String words =
        switch (command) {
          case SIMULATE -> "simulate --config @short.yaml --seed #";
          case EXPORT -> "export @runs-# --format bonnmotion";
          case BACKGROUND -> "background quake3 --duration 10 --seed #";
          case STUDY -> "study @runs-# --schemes multicast --topology @net-#.gml";
          case CAMPAIGN ->
              "campaign --config @short.yaml --matches 1 --schemes multicast --topology @net-#.gml"
                  + " --seed #";
          case MERGE -> "merge @shard-#";
          case FLEET -> "fleet --config @short.yaml --pool 2 --duration 5m --concurrent #";
          case EXTRACT -> "extract @still.png --map-image @art.png --round-gap #00";
          case MAP -> "map --mask @mask.png --width-m #000";
          case HEATMAP -> "heatmap @walk.csv --width-m 2500 --name yard-#";
        };
    Stream<Object> typed =
        Stream.of(words.replace("#", String.valueOf(variant)).split(" ", -1))
            .map(word -> word.startsWith("@") ? inputs.resolve(word.substring(1)) : word);
    return Cli.run(
        Stream.of(typed, Stream.<Object>of("--out", out), Stream.of(more))
            .flatMap(part -> part)
            .toArray());
  }
}
