package org.stormtrace.live.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.stormtrace.live.Fuzz;
import org.stormtrace.live.Matches;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Alive;
import org.stormtrace.live.control.ControlMessage.Attach;
import org.stormtrace.live.control.ControlMessage.Bye;
import org.stormtrace.live.control.ControlMessage.Challenge;
import org.stormtrace.live.control.ControlMessage.Done;
import org.stormtrace.live.control.ControlMessage.Finish;
import org.stormtrace.live.control.ControlMessage.Join;
import org.stormtrace.live.control.ControlMessage.Logs;
import org.stormtrace.live.control.ControlMessage.Probe;
import org.stormtrace.live.control.ControlMessage.Reading;
import org.stormtrace.live.control.ControlMessage.Ready;
import org.stormtrace.live.control.ControlMessage.SchedulePart;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.control.ControlMessage.Start;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.live.wire.Datagrams;

class ControlCodecTest {
  private static final UUID ID = new UUID(-1, 2);
  private static final List<ControlMessage> MESSAGES =
      List.of(
          new Challenge(ID),
          new Join(ID, new UUID(3, 4), Matches.set(0, 36, 9999)),
          new Attach(ID),
          new Probe(300),
          new Reading(-5_000_000_000L),
          new SchedulePart(new byte[] {1, 2, 3}),
          new Setup(
              Integer.MIN_VALUE, ID, LiveScheme.NDN, Matches.set(1), 5, 86_400_000_000L, true),
          new Ready(),
          new Start(7),
          new Logs(1, 9, new byte[] {2}, new byte[0]),
          new Finish(true),
          new Done(true, new SocketCounts(4, Optional.of(0L)), 6),
          new Done(false, SocketCounts.UNKNOWN, 0),
          new Bye(),
          new Abort("no such client"),
          new Alive());

  private static ControlMessage read(byte[] bytes) throws IOException {
    return ControlCodec.read(new ByteArrayInputStream(bytes));
  }

  @Test
  void everyMessageReadsBack() throws IOException {
    for (ControlMessage message : MESSAGES) {
      assertThat(read(ControlCodec.encode(message)))
          .isInstanceOf(message.getClass())
          .usingRecursiveComparison()
          .isEqualTo(message);
    }
    assertThat(MESSAGES.stream().map(Object::getClass).distinct())
        .hasSameSizeAs(ControlMessage.class.getPermittedSubclasses());
  }

  @Test
  void refusesAHugePartBeforeItComes() {
    assertThatThrownBy(() -> read(new byte[] {'S', -1, -1, -1, -1, 7}))
        .isInstanceOf(ProtocolException.class)
        .hasMessageContaining("limit");
  }

  @Test
  void aReasonCannotSteerTheTerminal() throws IOException {
    assertThat(read(new byte[] {'X', 4, 27, '[', '\n', 'J'})).isEqualTo(new Abort("?[?J"));
  }

  @Test
  void mutatedMessagesAreRefusedOrReadBackAlike() throws Exception {
    Fuzz.run(
        2,
        MESSAGES.stream().map(ControlCodec::encode).toList(),
        input -> {
          try {
            byte[] again = ControlCodec.encode(read(input));
            assertThat(ControlCodec.encode(read(again))).isEqualTo(again);
          } catch (IOException refused) {
            assertThat(refused).isInstanceOfAny(ProtocolException.class, EOFException.class);
          }
        });
  }

  @Test
  void mutatedSchedulesAndLogsStayWithinTheirLimits() throws Exception {
    ReceiptLog log = new ReceiptLog();
    log.add(3, Datagrams.NO_VIEW, 0, 1000);
    log.add(ReceiptLog.WHOLE_HOST, 7, Integer.MAX_VALUE, 999);
    byte[] schedule =
        HexFormat.of().parseHex("a01f0128" + "2200500405020104" + "140100040586010000020a");
    Fuzz.run(
        3,
        List.of(schedule, log.take()),
        input -> {
          try {
            StepReader steps = new StepReader(new ByteArrayInputStream(input), 0);
            for (Step step = steps.next(); step != null; step = steps.next()) {
              assertThat(step.payloadBytes()).isBetween(0, 1472);
              assertThat(step.dueUs()).isBetween(-Step.MAX_LEAD_US, StepReader.MAX_TIME_US);
            }
          } catch (ProtocolException refused) {
            // As it should be.
          }
          try {
            InputStream in = new ByteArrayInputStream(input);
            ReceiptLog.Reader receipts = new ReceiptLog.Reader();
            for (ReceiptLog.Entry entry = receipts.read(in);
                entry != null;
                entry = receipts.read(in)) {
              assertThat(entry.flow()).isBetween(0, ReceiptLog.WHOLE_HOST);
            }
          } catch (ProtocolException refused) {
            // As it should be.
          }
        });
  }
}
