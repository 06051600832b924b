//! A Bluetooth controller at the other end of a socket.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use bt_hci::controller::ExternalController;
use bt_hci_serial::SerialTransport;
use embassy_sync::blocking_mutex::raw::{CriticalSectionRawMutex, NoopRawMutex};
use embassy_sync::pipe::Pipe;
use embedded_io_async::{ErrorKind, ErrorType};
use stone_firmware::Radio;

static RECEIVED: Pipe<CriticalSectionRawMutex, 1024> = Pipe::new();

struct Reader;
struct Writer(TcpStream);

pub(crate) fn connect(port: u16) -> io::Result<impl Radio> {
    let socket = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    socket.set_nodelay(true)?;
    let mut incoming = socket.try_clone()?;
    std::thread::spawn(move || {
        let mut bytes = [0; 512];
        while let Ok(length @ 1..) = incoming.read(&mut bytes) {
            pollster::block_on(RECEIVED.write_all(&bytes[..length]));
        }
        eprintln!("the controller has gone");
        std::process::exit(1);
    });
    Ok(ExternalController::<_, 4>::new(SerialTransport::<NoopRawMutex, _, _>::new(Reader, Writer(socket))))
}

impl ErrorType for Reader {
    type Error = ErrorKind;
}

impl embedded_io_async::Read for Reader {
    async fn read(&mut self, bytes: &mut [u8]) -> Result<usize, ErrorKind> {
        Ok(RECEIVED.read(bytes).await)
    }
}

impl ErrorType for Writer {
    type Error = ErrorKind;
}

impl embedded_io_async::Write for Writer {
    async fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.0.write(bytes).map_err(|_| ErrorKind::BrokenPipe)
    }

    async fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
